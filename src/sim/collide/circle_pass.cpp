// This is the circle-vs-rect pass: each ship's core against monsters, bullets and laser segments.

#include "path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Gives `test` a moving circle and the bullet's shape, as the bullet sees them.
template <typename Test>
auto sweep_bullet(const Tick& tick, Circle circle, Vec2 motion, Slot slot, Test test) {
    const Pool<Bullet>& bullets = tick.world.bullets;
    const BulletDef& kind = tick.content.bullets[bullets[slot].kind];
    const Vec2 relative = motion - bullets.motion(slot);
    const Vec2 origin = bullets.origin(slot);
    if (!kind.is_laser()) return test(circle, relative, Circle{origin, kind.radius});
    return test(circle, relative, RotatedBox{{origin, scaled(kind.size, 1, 2)}, bullets[slot].direction});
}

void sweep_core(Tick& tick, Slot ship) {
    const World& world = tick.world;
    std::vector<Hit>& hits = tick.scratch.hits;
    const Circle core{world.ships.origin(ship), core_of(world, tick.content, ship).radius};
    const Vec2 motion = world.ships.motion(ship);
    const Box zone =
        path_bounds(world.ships, ship, bounds(core).half_size + world.monsters.columns().fastest);
    for (const auto& [end, monster] : tick.scratch.monsters.colliders) {
        if (!touches_unchecked(zone, end)) [[likely]]
            continue;
        if (tick.content.monsters[world.monsters[monster].kind].ground) continue;
        const Box box{world.monsters.origin(monster), world.monsters[monster].half_size};
        const auto contact = first_touch(core, motion - world.monsters.motion(monster), box);
        if (contact) hits.push_back({contact->moment, Hit::Kind::monster_ship, monster, ship});
    }
    for_each_candidate(world.bullets, tick.bullet_candidates.near_core, [&](Slot bullet) {
        const auto contact =
            sweep_bullet(tick, core, motion, bullet, [](auto... shapes) { return first_touch(shapes...); });
        if (contact) {
            hits.push_back({contact->moment, Hit::Kind::bullet_ship, bullet, ship});
        }
    });
}

}  // namespace

[[gnu::flatten]] bool passed_within(const Tick& tick, Slot bullet, Slot ship, Fixed radius) {
    const World& world = tick.world;
    return sweep_bullet(tick, {world.ships.origin(ship), radius}, world.ships.motion(ship), bullet,
                        [](auto... shapes) { return touches_along(shapes...); });
}

[[gnu::flatten]] void run_circle_pass(Tick& tick) {
    for (const Slot ship : tick.world.ships.slots()) {
        if (can_be_hit(tick, ship)) sweep_core(tick, ship);
    }
}

}  // namespace starwake::sim
