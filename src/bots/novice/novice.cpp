#include <starwake/bots/novice.hpp>

#include <algorithm>
#include <deque>

#include "autopilot/goal.hpp"
#include "autopilot/gunnery.hpp"
#include "autopilot/wall_map.hpp"
#include "perception.hpp"

namespace starwake::bots {
namespace {

// These times are in ticks.
constexpr int reaction = 15;
constexpr Range<int> between_perceptions{6, 10};
constexpr int foresight = 30;
constexpr int wall_foresight = 90;
constexpr int stride = 2;
constexpr std::array tap_lengths{4, 8, 18};
constexpr int tap_error = 2;
/// After one look in `lapse_odds`, the novice pays no attention for this many ticks.
constexpr int lapse = 20;
constexpr int lapse_odds = 8;

/// The novice tries to stay this many px from everything.
constexpr Fixed comfort = 22;
/// It minds being in the way of a moving wall about a third as much as being hit.
constexpr int wall_unease = 700;
/// When the novice sees no way out, it thinks of the bomb in one of this many looks.
constexpr int bomb_odds = 6;

/// A tap is a direction held for a while.
struct Tap {
    Cell direction;
    int ticks = 0;
};

/// Predicts how the ship would move, so that a tap can be scored.
struct MoveModel {
    const ShipDef& kind;
    Box room;  ///< The ship's centre stays in this box.
    Walls walls;
    Fixed scroll;
    std::vector<sim::MovingWalls> carried{};  ///< These are taken to keep their course.

    bool meets_carried(Vec2 position, int when) const {
        return std::ranges::any_of(carried, [&](const sim::MovingWalls& moving) {
            const Box hull{position - moving.motion * when, kind.hull_half_size()};
            return overlaps(hull, moving.bounds) && overlaps(hull, moving.plane(Solid::rock_and_fence));
        });
    }

    bool is_in_the_way(Vec2 position) const {
        for (int when = reaction; when <= wall_foresight; when += 5) {
            if (meets_carried(position, when)) return true;
        }
        return false;
    }

    /// Gives where the ship ends up by a motion that starts this many ticks from now.
    Vec2 moved(Vec2 from, Vec2 motion, int when, int ticks) const {
        if (walls.mask == nullptr) return closest_point(room, from + motion);
        // In the walls' frame, the ship also drifts upward.
        const Vec2 gone{0, scroll * when};
        const Vec2 drift{0, scroll * ticks};
        const Vec2 to =
            slide({from - gone, kind.hull_half_size()}, motion - drift, walls, Solid::rock_and_fence).centre +
            gone + drift;
        return closest_point(room, to);
    }
};

/// Gives the goal or, if a moving wall is heading for it, the place in its row nearest to the ship that the
/// wall will miss.
Vec2 out_of_the_way(const MoveModel& model, Vec2 start, Vec2 goal) {
    const auto is_clear = [&](Fixed x) {
        return !model.is_in_the_way({x - comfort, goal.y}) && !model.is_in_the_way({x + comfort, goal.y});
    };
    if (is_clear(goal.x) && is_clear((goal.x + start.x) / 2)) return goal;
    for (Fixed aside = 0; aside < field_width; aside += comfort) {
        for (const Fixed x : {start.x - aside, start.x + aside}) {
            if (x >= model.room.left() && x <= model.room.right() && is_clear(x)) return {x, goal.y};
        }
    }
    return goal;
}

struct TapScore {
    std::int64_t cost = 0;
    bool hit = false;
};

/// Plays for one player.
class NovicePlayer {
public:
    NovicePlayer(const Content& content, Rng rng) : goal_finder_{content}, rng_{rng} {}

    sim::Input next(const sim::World& world, const Content& content, sim::Slot ship) {
        if (intended_.size() <= reaction) decide(world, content, ship);
        sim::Input input = intended_.front();
        intended_.pop_front();
        return handled(world, content, world.ships[ship].player, input.hold(sim::Button::fire));
    }

private:
    void decide(const sim::World& world, const Content& content, sim::Slot ship) {
        const ShipDef& kind = content.ships[world.ships[ship].kind];
        const Box area = sim::stage_of(world, content).area;
        MoveModel model{kind, inset(area, kind.hull_half_size()), sim::walls_of(world, content),
                        world.stage.scrolled};
        Vec2 start = world.ships.position(ship);
        for (int i = 0; i < reaction; ++i)
            start = model.moved(start, sim::steering(kind, intended_[i]), i, 1);
        const Fixed reach =
            kind.speed * (tap_lengths.back() + stride) + model.scroll * (reaction + foresight);
        const Box nearby{start, kind.hull_half_size() + Vec2{reach, reach}};
        if (!overlaps(nearby, model.walls, Solid::rock_and_fence)) model.walls = {};
        for (const sim::CarriedWalls& carried : world.carried_walls) {
            const sim::MovingWalls moving = sim::walls_of(world, carried);
            if (overlaps(moving.bounds, sim::field_box)) model.carried.push_back(moving);
        }
        perceive_threats(seen_, world, content, start, rng_);

        const Lattice lattice{{area.centre, kind.hull_half_size()}, area, 5};
        walls_.observe(world, content, ship, lattice);
        const Goal wanted = goal_finder_.goal_of(world, ship, walls_.place_to_dig(start));
        const Vec2 routed = along_route(lattice, start, wanted.position, model.scroll);
        const Vec2 goal = wanted.digs ? wanted.position : out_of_the_way(model, start, routed);
        lost_ = lost_ || wanted.digs || model.is_in_the_way(start);
        drills_ = wanted.digs && wanted.focus;

        Tap best;
        TapScore score = judge(best, model, start, goal, INT64_MAX);
        for (int way = 0; way < 9; ++way) {
            for (const int ticks : tap_lengths) {
                const Tap tap{{way % 3 - 1, way / 3 - 1}, ticks};
                if (tap.direction.x == 0 && tap.direction.y == 0) continue;
                const TapScore tried = judge(tap, model, start, goal, score.cost);
                if (tried.cost >= score.cost) continue;
                best = tap;
                score = tried;
            }
        }
        intend(best, score.hit && world.ships[ship].safety == 0);
    }

    void intend(Tap tap, bool cornered) {
        const int held = tap.ticks + rng_.between(-tap_error, tap_error);
        int ticks = rng_.between(between_perceptions.low, between_perceptions.high);
        if (rng_.between(1, lapse_odds) == 1) ticks += lapse;
        const sim::Input resting = drills_ ? sim::Input{}.hold(sim::Button::focus) : sim::Input{};
        for (int i = 0; i < ticks; ++i) intended_.push_back(i < held ? buttons_for(tap.direction) : resting);
        if (cornered && rng_.between(1, bomb_odds) == 1) intended_[reaction].hold(sim::Button::bomb);
    }

    /// Gives the goal, moved into the lane that stays open for longest above the ship.
    Vec2 along_route(const Lattice& lattice, Vec2 start, Vec2 goal, Fixed scroll) {
        const std::span<const RowBits> routes = walls_.best_routes(start);
        const Cell here = lattice.nearest(start - Vec2{0, scroll * reaction});
        const int last = lattice.nearest(start - Vec2{0, 40 + scroll * 90}).y;
        RowBits lane = lattice.all_columns();
        for (int row = here.y; row >= last; --row) {
            if ((lane & routes[row]) == 0 && lane != lattice.all_columns()) break;
            if (routes[row] != 0) lane &= routes[row];
        }
        // Of several lanes it takes the nearest, and keeps clear of its sides if it can.
        int entry = here.x;
        for (int apart = 0; !has_column(lane, entry); ++apart)
            entry = here.x + (apart % 2 == 0 ? apart : -apart) / 2;
        int left = entry;
        int right = entry;
        while (has_column(lane, left - 1)) --left;
        while (has_column(lane, right + 1)) ++right;
        const int margin = std::min(3, (right - left) / 2);
        const Fixed x = std::clamp(goal.x, lattice.position_of({left + margin, 0}).x,
                                   lattice.position_of({right - margin, 0}).x);
        lost_ = entry != here.x;
        return {x, goal.y};
    }

    /// It stops adding up once the cost is `enough`.
    TapScore judge(Tap tap, const MoveModel& model, Vec2 position, Vec2 goal, std::int64_t enough) const {
        const Vec2 motion = sim::steering(model.kind, buttons_for(tap.direction)) * stride;
        TapScore score;
        for (int elapsed = 0; elapsed < foresight && score.cost < enough; elapsed += stride) {
            position =
                model.moved(position, elapsed < tap.ticks ? motion : Vec2{}, reaction + elapsed, stride);
            Fixed nearest = comfort;
            for (const PerceivedThreat& threat : seen_) {
                nearest = std::min(nearest, distance_to(threat, position, reaction + elapsed + stride) -
                                                model.kind.core_radius);
            }
            const std::int64_t unease = (comfort - nearest).floor();
            const std::int64_t soon = 2 * foresight - elapsed;
            score.cost += soon * (unease * unease + (nearest < 2 ? 2000 : 0)) / 64;
            if (model.meets_carried(position, reaction + elapsed + stride))
                score.cost += soon * wall_unease / 64;
            score.hit = score.hit || (nearest < 0 && elapsed < foresight / 2);
        }
        const Vec2 apart = goal - position;
        score.cost +=
            abs(apart.x).floor() * (lost_ ? 6 : 1) + abs(apart.y).floor() / 2 + (tap.ticks > 0 ? 4 : 0);
        return score;
    }

    GoalFinder goal_finder_;
    Rng rng_;
    std::deque<sim::Input> intended_ = std::deque<sim::Input>(reaction);
    std::vector<PerceivedThreat> seen_;
    WallMap walls_;
    bool lost_ = false;    ///< A wall is coming, and the ship is not in the lane past it.
    bool drills_ = false;  ///< A plug is in the way, and only focused fire digs.
};

}  // namespace

struct Novice::Players {
    const Content& content;
    std::vector<NovicePlayer> players{};
};

Novice::Novice(const Content& content, std::uint64_t seed)
    : state_{std::make_unique<Players>(Players{content})} {
    Rng seeds{seed};
    for (int player = 0; player < sim::player_limit; ++player)
        state_->players.emplace_back(content, Rng{seeds.next()});
}

Novice::Novice(Novice&&) noexcept = default;
Novice& Novice::operator=(Novice&&) noexcept = default;
Novice::~Novice() = default;

sim::Inputs Novice::next(const sim::World& world) {
    sim::Inputs inputs{};
    for (const sim::Slot ship : world.ships.slots()) {
        const int player = world.ships[ship].player;
        inputs[player] = state_->players[player].next(world, state_->content, ship);
    }
    return inputs;
}

}  // namespace starwake::bots
