#include "goal.hpp"

#include <algorithm>

namespace starwake::pilot {
namespace {

// In px. A goal costs its distance, less its appeal.
constexpr Fixed home_height = 110;
constexpr Fixed boss_appeal = 70;
constexpr Fixed score_appeal = 20;
constexpr Fixed prize_appeal = 400;
constexpr Fixed highest_pickup = 200;

Fixed shot_speed(const ShipDef& ship, const Content& content) {
    return ship.weapons.empty() ? 1 : std::max(content.bullets[ship.weapons.front().shot].speed, Fixed{1});
}

/// Whether a shot fired straight up from here would get as far as the monster.
bool has_clear_shot(const sim::World& world, const Content& content, Vec2 from, sim::Slot target) {
    const Fixed rise = std::max(from.y - sim::monster_box(world, target).bottom(), Fixed{});
    const Box lane{{from.x, from.y - rise / 2}, {2, rise / 2}};
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (slot == target || !overlaps(lane, sim::monster_box(world, slot))) continue;
        if (content.monsters[monster.kind].role != Role::scenery && !sim::is_vulnerable(content, monster))
            return false;
    }
    return !overlaps(lane, sim::walls_of(world, content), Solid::rock);
}

}  // namespace

Goal goal_of(const sim::World& world, const Content& content, sim::Slot ship) {
    const Box area = sim::stage_of(world, content).area;
    const Vec2 here = world.ships.position(ship);
    const Fixed home = std::max(area.bottom() - home_height, area.centre.y);
    const Fixed speed = shot_speed(content.ships[world.ships[ship].kind], content);
    Goal best{{area.centre.x, home}};
    Fixed least = 4 * field_width;

    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        const Vec2 place = world.monsters.position(slot);
        if (place.y < 0 || place.y > home - 60 || place.x < 0 || place.x > field_width) continue;
        if (!sim::is_vulnerable(content, monster)) continue;
        const Fixed lead =
            std::clamp<Fixed>(world.monsters.motion(slot).x, -16, 16) * ((home - place.y) / speed);
        const Vec2 stand{std::clamp(place.x + lead, area.left(), area.right()), home};
        const bool urgent = monster.holds_clock || monster.mount.shields;
        const Fixed cost = abs(stand.x - here.x) - (urgent ? boss_appeal : 0);
        if (cost >= least) continue;
        // One that is covered is still worth waiting under, when there is no other.
        const Fixed full_cost = cost + (has_clear_shot(world, content, stand, slot) ? 0 : field_width);
        if (full_cost >= least) continue;
        least = full_cost;
        best = {stand, monster.of_boss};
    }
    for (const sim::Slot slot : world.pickups.slots()) {
        const PickupDef& kind = content.pickups[world.pickups[slot].kind];
        const Vec2 place = world.pickups.position(slot);
        if (place.y < std::max(area.top(), highest_pickup) || place.y > area.bottom()) continue;
        const bool prize = kind.power > 0 || kind.bombs > 0 || kind.lives > 0;
        const Fixed cost =
            abs(place.x - here.x) + abs(place.y - here.y) / 2 - (prize ? prize_appeal : score_appeal);
        if (cost >= least) continue;
        least = cost;
        best = {place};
    }
    return best;
}

}  // namespace starwake::pilot
