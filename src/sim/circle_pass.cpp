// The circle-vs-rect pass: each ship's core against monsters, bullets and laser segments.

#include "systems.hpp"

namespace starwake::sim {
namespace {

void sweep_core(Tick& tick, Slot ship) {
    const World& world = tick.world;
    std::vector<Meeting>& meetings = tick.scratch.meetings;
    const Circle core{world.ships.origin(ship), core_of(world, tick.content, ship).radius};
    for (const Slot monster : world.monsters.slots()) {
        const Box box{world.monsters.origin(monster), world.monsters[monster].half_size};
        const auto contact =
            first_touch(core, world.ships.motion(ship) - world.monsters.motion(monster), box);
        if (!contact || tick.content.monsters[world.monsters[monster].kind].role == Role::scenery) continue;
        meetings.push_back({contact->moment, Meeting::Kind::monster_ship, monster, ship});
    }
    for (const Slot bullet : tick.scratch.bullets.near_ship) {
        if (const auto contact = sweep_bullet(tick, bullet, ship, core.radius)) {
            meetings.push_back({contact->moment, Meeting::Kind::bullet_ship, bullet, ship});
        }
    }
}

}  // namespace

std::optional<Contact> sweep_bullet(const Tick& tick, Slot bullet, Slot ship, Fixed radius) {
    const World& world = tick.world;
    const BulletDef& kind = tick.content.bullets[world.bullets[bullet].kind];
    const Vec2 centre = world.ships.origin(ship);
    const Vec2 motion = world.ships.motion(ship) - world.bullets.motion(bullet);
    const Vec2 origin = world.bullets.origin(bullet);
    if (!kind.laser) return first_touch(Circle{centre, radius + kind.radius}, motion, Box{origin, {}});
    const RotatedBox segment{{origin, scaled(kind.size, 1, 2)}, world.bullets[bullet].direction};
    return first_touch(Circle{centre, radius}, motion, segment);
}

void run_circle_pass(Tick& tick) {
    for (const Slot ship : tick.world.ships.slots()) {
        if (can_be_hit(tick, ship)) sweep_core(tick, ship);
    }
}

}  // namespace starwake::sim
