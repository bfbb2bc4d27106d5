#include "goal.hpp"

#include <algorithm>

namespace starwake::bots {
namespace {

// These are in px. A goal costs its distance, less its appeal.
constexpr Fixed home_height = 110;
constexpr Fixed close_range = 90;
constexpr Fixed boss_appeal = 70;
constexpr Fixed score_appeal = 20;
constexpr Fixed prize_appeal = 400;
constexpr Fixed highest_pickup = 200;

Fixed shot_speed(const ShipDef& ship, const Content& content) {
    if (ship.weapons.empty()) return 1;
    const ShotWeapon* fires = ship.weapons.front().shots();
    return fires == nullptr ? speed_limit : std::max(content.bullets[fires->shot].speed, Fixed{1});
}

/// Gives the upright lane from a position up to `top`.
Box lane_from(Vec2 position, Fixed top, Fixed half_width) {
    const Fixed half = std::max(position.y - top, Fixed{}) / 2;
    return {{position.x, position.y - half}, {half_width, half}};
}

/// Says whether the lane is clear of walls, and of monsters that cannot be shot away.
bool is_clear(const sim::World& world, const Content& content, Box lane, Solid solid) {
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (!overlaps(lane, sim::monster_box(world, slot))) continue;
        if (content.monsters[monster.kind].role != Role::scenery && !sim::is_vulnerable(content, monster))
            return false;
    }
    return !overlaps(lane, sim::walls_of(world, content), solid);
}

/// Gives `position`, or while cover lies between it and the ship, the nearest position beside it that the
/// ship can rise to.
Vec2 way_up_to(const sim::World& world, const Content& content, sim::Slot ship, Vec2 position) {
    constexpr int stride = 16;
    const Box hull = sim::hull_of(world, content, ship);
    const Fixed half_width = hull.half_size.x + stride;
    if (hull.centre.y < position.y + stride) return position;
    for (int aside = 0; aside < field_width; aside += stride) {
        for (const Fixed x : {position.x - aside, position.x + aside}) {
            if (x < half_width || x > field_width - half_width) continue;
            if (is_clear(world, content, lane_from({x, hull.centre.y}, position.y, half_width),
                         Solid::rock_and_fence))
                return {x, position.y};
        }
    }
    return position;
}

/// Gives a position with a clear shot at a monster: low if that will do, or else close beneath it.
std::optional<Vec2> firing_position(const sim::World& world, const Content& content, Vec2 under,
                                    sim::Slot target) {
    const Box box = sim::monster_box(world, target);
    const Fixed aside = scaled(box.half_size.x, 3, 4);
    for (const Fixed y : {under.y, std::min(under.y, box.bottom() + close_range)}) {
        for (const Fixed x : {under.x, under.x - aside, under.x + aside}) {
            if (is_clear(world, content, lane_from({x, y}, box.bottom(), 2), Solid::rock)) return Vec2{x, y};
        }
        // It is not worth the risk for anything that will pass by itself.
        if (!world.monsters[target].holds_clock) break;
    }
    return std::nullopt;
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
        const Vec2 position = world.monsters.position(slot);
        if (!touches(sim::field_box, Box{position, {}}) || !sim::is_vulnerable(content, monster)) continue;
        const Fixed y = std::max(home, sim::monster_box(world, slot).bottom() + close_range / 2);
        if (y > home && !monster.holds_clock) continue;
        const Fixed lead = std::clamp<Fixed>(world.monsters.motion(slot).x, -16, 16) *
                           (std::min<Fixed>(y - position.y, field_height) / speed);
        const Vec2 under = closest_point(area, Vec2{position.x + lead, y});
        const bool urgent = monster.holds_clock || monster.mount.shields;
        Fixed cost = abs(under.x - here.x) - (urgent ? boss_appeal : 0);
        if (cost >= least) continue;
        // One that is covered is still worth waiting under, when there is no other.
        const std::optional<Vec2> stand = firing_position(world, content, under, slot);
        if (!stand) cost += field_width;
        if (cost >= least) continue;
        least = cost;
        best = {stand.value_or(under), monster.of_boss};
    }
    if (best.position.y < home) best.position = way_up_to(world, content, ship, best.position);

    for (const sim::Slot slot : world.pickups.slots()) {
        const PickupDef& kind = content.pickups[world.pickups[slot].kind];
        const Vec2 position = world.pickups.position(slot);
        if (position.y < std::max(area.top(), highest_pickup) || position.y > area.bottom()) continue;
        const bool prize = kind.power > 0 || kind.bombs > 0 || kind.lives > 0;
        const Fixed cost =
            abs(position.x - here.x) + abs(position.y - here.y) / 2 - (prize ? prize_appeal : score_appeal);
        if (cost >= least) continue;
        least = cost;
        best = {position};
    }
    return best;
}

}  // namespace starwake::bots
