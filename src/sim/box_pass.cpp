// The AABB-centre pass: shots against monsters, and hulls against pickups.

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Monsters that have yet to reach the field, or have left it, cannot be shot.
void index_targets(Tick& tick) {
    const Pool<Monster>& monsters = tick.world.monsters;
    Scratch& scratch = tick.scratch;
    scratch.targets.clear();
    scratch.target_bounds.clear();
    for (const Slot slot : monsters.slots()) {
        if (monsters[slot].ticks_away > 1 || tick.content.monsters[monsters[slot].kind].role == Role::scenery)
            continue;
        scratch.targets.push_back(slot);
        scratch.target_bounds.push_back(swept_bounds(monster_box(tick.world, slot), -monsters.motion(slot)));
    }
    scratch.broad_phase.assign(scratch.target_bounds);
}

void sweep_shot(Tick& tick, Slot slot) {
    const World& world = tick.world;
    const Vec2 motion = world.shots.motion(slot);
    const Box box{world.shots.origin(slot), shot_box(world, tick.content, slot).half_size};
    for (const std::uint32_t index : tick.scratch.broad_phase.touching(swept_bounds(box, motion))) {
        const Slot monster = tick.scratch.targets[index];
        const Box target{world.monsters.origin(monster), world.monsters[monster].half_size};
        const auto contact = first_overlap(box, motion - world.monsters.motion(monster), target);
        if (!contact) continue;
        // A shot that is still inside a monster has pierced it, and does not hit it again.
        const bool met_before =
            !world.shots[slot].fresh && world.monsters[monster].age > 1 && overlaps(box, target);
        if (met_before && tick.content.bullets[world.shots[slot].kind].pierce > 0) continue;
        tick.scratch.meetings.push_back({contact->moment, Meeting::Kind::shot_monster, slot, monster});
    }
}

void sweep_hull(Tick& tick, Slot ship) {
    const World& world = tick.world;
    const Box hull{world.ships.origin(ship), hull_of(world, tick.content, ship).half_size};
    for (const Slot pickup : world.pickups.slots()) {
        const Box box{world.pickups.origin(pickup), pickup_box(world, tick.content, pickup).half_size};
        if (const auto contact =
                first_touch(hull, world.ships.motion(ship) - world.pickups.motion(pickup), box)) {
            tick.scratch.meetings.push_back({contact->moment, Meeting::Kind::pickup_ship, pickup, ship});
        }
    }
}

}  // namespace

void run_box_pass(Tick& tick) {
    if (tick.world.shots.size() > 0) index_targets(tick);
    for (const Slot shot : tick.world.shots.slots()) sweep_shot(tick, shot);
    for (const Slot ship : tick.world.ships.slots()) sweep_hull(tick, ship);
}

}  // namespace starwake::sim
