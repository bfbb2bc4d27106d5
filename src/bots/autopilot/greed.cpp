#include "greed.hpp"

#include <algorithm>
#include <array>

#include <starwake/sim/scoring.hpp>

#include "gunnery.hpp"

namespace starwake::bots {
namespace {

/// Bullets are counted where they will be in this many ticks.
constexpr int lead_ticks = 14;
/// One bullet to graze is worth a flight of this many px.
constexpr int graze_appeal = 60;
/// The ship stays this far under whatever it shoots at.
constexpr Fixed stand_off = 50;
/// A full meter is burnt for this many bullets, and half of one for twice as many.
constexpr std::int64_t bullets_for_a_full_burn = 30;
/// The wake is drawn to and fro in this many ticks.
constexpr int stroke_ticks = 96;
/// A chain that will lapse sooner than this needs a kill.
constexpr Ticks chain_alarm = 60;
/// A bot that milks a phase leaves itself this long to beat it.
constexpr Ticks time_to_finish = 15 * ticks_per_second;

/// Counts bullets in squares about as wide as a ship grazes.
class Crowd {
public:
    static constexpr int side = 40, columns = field_width / side, rows = field_height / side;

    Crowd(const sim::World& world, bool ungrazed) {
        for (const sim::Slot slot : world.bullets.slots()) {
            if (ungrazed && world.bullets[slot].grazed) continue;
            const Vec2 place = world.bullets.position(slot) + world.bullets.motion(slot) * lead_ticks;
            if (place.x >= 0 && place.y >= 0 && place.x < columns * side && place.y < rows * side)
                ++counts_[place.y.floor() / side][place.x.floor() / side];
        }
    }

    /// Gives the centre of the square for which `worth(centre, bullets)` is highest and above `least`. The
    /// bullets are those within `reach` squares to each side, and one above.
    template <class Worth>
    std::optional<Vec2> best(int reach, int least, Worth worth) const {
        std::optional<Vec2> found;
        for (int y = 2; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) {
                int bullets = 0;
                for (int near = std::max(x - reach, 0); near <= std::min(x + reach, columns - 1); ++near)
                    bullets += counts_[y][near] + counts_[y - 1][near];
                const Vec2 centre{x * side + side / 2, y * side + side / 2};
                if (bullets == 0 || worth(centre, bullets) <= least) continue;
                least = worth(centre, bullets);
                found = centre;
            }
        }
        return found;
    }

private:
    std::array<std::array<int, columns>, rows> counts_{};
};

std::optional<sim::Slot> boss_of(const sim::World& world, const Content& content) {
    for (const sim::Slot slot : world.monsters.slots()) {
        if (content.monsters[world.monsters[slot].kind].is_boss()) return slot;
    }
    return std::nullopt;
}

Ticks time_limit_of(const Content& content, const sim::Monster& boss) {
    return content.monsters[boss.kind].phases[boss.phase].time_limit;
}

/// Says whether the phase is being beaten too slowly to be captured while it pays.
bool is_behind(const Content& content, const sim::Monster& boss) {
    Ticks limit = time_limit_of(content, boss);
    const Ticks paid = content.rules.bosses.paid_ticks;
    if (paid > 0 && (limit == 0 || paid < limit)) limit = paid;
    return limit > 0 &&
           std::int64_t{boss.health} * limit > std::int64_t{boss.full_health} * (limit - boss.phase_ticks);
}

/// Gives the nearest place in the ship's row at which it would skim a wall.
std::optional<Vec2> skimming_place(const sim::World& world, const Content& content, Box hull, Fixed reach) {
    if (world.stage.scrolled == 0) return std::nullopt;
    std::optional<Vec2> nearest;
    for (const Fixed way : {-reach, reach}) {
        const auto impact = sim::cast_at_walls(world, content, hull, {way, 0}, Solid::rock_and_fence);
        if (impact && (!nearest || abs(impact->travel.x) < abs(nearest->x - hull.centre.x)))
            nearest = hull.centre + impact->travel + Vec2{way < 0 ? -8 : 8, 0};
    }
    return nearest;
}

/// Holds the price of going somewhere, in px of flight.
struct Errand {
    Vec2 here, plain;
    Fixed top;  ///< The ship is not to rise above this.
    int pull;   ///< Each px out of the line of fire costs this many quarters of a px.

    int cost(Vec2 place) const {
        constexpr int forbidden = 1 << 24;
        if (place.y < top) return forbidden;
        return (abs(place.x - here.x) + abs(place.y - here.y)).floor() / 2 +
               abs(place.x - plain.x).floor() * pull / 4;
    }
};

Errand errand_for(const sim::World& world, const Content& content, sim::Slot ship, const Goal& plain) {
    const sim::Player& player = world.players[world.ships[ship].player];
    Errand errand{world.ships.position(ship), plain.position, 0, plain.target ? 2 : 0};
    if (plain.target) errand.top = sim::monster_box(world, *plain.target).bottom() + stand_off;
    if (const auto boss = boss_of(world, content)) {
        errand.pull = is_behind(content, world.monsters[*boss]) ? 24 : 4;
    } else if (plain.target && player.chain > 0 && player.chain_ticks < chain_alarm) {
        errand.pull = 16;
    }
    return errand;
}

Goal burning_goal(const sim::World& world, const Errand& errand, const ShipDef& kind, Goal plain) {
    constexpr int stroke_squares = 2;
    const auto stream = Crowd{world, false}.best(stroke_squares, 0, [&](Vec2 place, int bullets) {
        return bullets * graze_appeal - errand.cost(place);
    });
    if (!stream) return plain;
    const Fixed half_stroke = kind.speed * stroke_ticks / 4;
    const bool leftward = world.tick % stroke_ticks < stroke_ticks / 2;
    return {*stream + Vec2{leftward ? -half_stroke : half_stroke, 0}, plain.focus};
}

}  // namespace

Goal greedy_goal(const sim::World& world, const Content& content, sim::Slot ship, const Tactics& tactics,
                 Goal plain) {
    if (tactics.aim == Aim::survive || plain.digs || !sim::has_grazes(sim::stage_of(world, content)))
        return plain;
    const Box hull = sim::hull_of(world, content, ship);
    if (tactics.aim == Aim::lean)
        return {skimming_place(world, content, hull, field_width).value_or(plain.position), plain.focus};

    const sim::Player& player = world.players[world.ships[ship].player];
    if (plain.urgent) return plain;
    const Errand errand = errand_for(world, content, ship, plain);
    if (sim::is_burning(player)) return burning_goal(world, errand, content.ships[player.ship_kind], plain);
    const auto graze = Crowd{world, true}.best(
        0, 0, [&](Vec2 place, int bullets) { return bullets * graze_appeal - errand.cost(place); });
    if (graze) return {*graze, plain.focus};
    if (plain.target || plain.collects || player.wake.meter == content.rules.wake.meter) return plain;
    return {skimming_place(world, content, hull, field_width / 2).value_or(plain.position)};
}

sim::Input greedy_input(const sim::World& world, const Content& content, int player, const Tactics& tactics,
                        sim::Input input) {
    if (tactics.aim == Aim::survive) return input;
    const sim::Player& state = world.players[player];
    const WakeRules& rules = content.rules.wake;
    const bool is_thick =
        std::int64_t{world.bullets.size()} * state.wake.meter >= bullets_for_a_full_burn * rules.meter;
    if (tactics.burns && is_thick && sim::can_burn(state, content.rules) && !state.wake.burn_held)
        input.hold(sim::Button::burn);

    const bool stalls = tactics.aim == Aim::milk || tactics.aim == Aim::time_out;
    if (const auto boss = stalls ? boss_of(world, content) : std::nullopt) {
        const Ticks limit = time_limit_of(content, world.monsters[*boss]);
        const Ticks left = limit - world.monsters[*boss].phase_ticks;
        if (limit > 0 && (tactics.aim == Aim::time_out || left > time_to_finish)) return without_fire(input);
    }
    return input;
}

}  // namespace starwake::bots
