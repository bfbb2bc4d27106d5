// This is the AABB-centre pass: shots against monsters, and hulls against pickups.

#include "path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Scenery cannot be shot, and nor can a monster that has yet to reach the field, or has left it.
void index_targets(Tick& tick, SlotSpan candidates) {
    const Pool<Monster>& monsters = tick.world.monsters;
    Scratch& scratch = tick.scratch;
    scratch.targets.clear();
    scratch.target_bounds.clear();
    for (const Slot slot : candidates) {
        const Monster& monster = monsters[slot];
        if (monster.ticks_away > 1 || monster.buried ||
            tick.content.monsters[monster.kind].role == Role::scenery)
            continue;
        scratch.targets.push_back(slot);
        scratch.target_bounds.push_back(path_bounds(monsters, slot, monster.half_size));
    }
    scratch.broad_phase.assign(scratch.target_bounds);
}

/// Adds the shot's hit on a monster, if it has one. Returns false if that hit is at the start of the tick.
[[gnu::noinline, gnu::flatten]] bool test_shot_against(const Tick& tick, Slot slot, Slot monster,
                                                       std::vector<Hit>& hits) {
    const World& world = tick.world;
    const Box box{world.shots.origin(slot), shot_box(world, tick.content, slot).half_size};
    const Box target{world.monsters.origin(monster), world.monsters[monster].half_size};
    const auto contact =
        first_overlap(box, world.shots.motion(slot) - world.monsters.motion(monster), target);
    if (!contact) return true;
    // A shot that is still inside a monster has pierced it, and does not hit it again.
    const bool was_inside =
        !world.shots[slot].fresh && world.monsters[monster].age > 1 && overlaps(box, target);
    if (was_inside && tick.content.bullets[world.shots[slot].kind].pierce > 0) return true;
    hits.push_back({contact->moment, Hit::Kind::shot_monster, slot, monster});
    return contact->moment != Moment::start();
}

Box shot_path(const Tick& tick, Slot shot) {
    return path_bounds(tick.world.shots, shot, tick.largest_shot);
}

/// Nothing can come before a hit at the start, and it usually spends the shot. So the sweep stops there,
/// and a clump costs as much as it has shots rather than pairs; resume_shot() finds the rest if they matter.
void sweep_shots(Tick& tick) {
    Scratch& scratch = tick.scratch;
    const ShotCandidates candidates = tick.culler.find_shots_near_monsters(tick);
    index_targets(tick, candidates.monsters);
    for (const Slot shot : candidates.shots) {
        scratch.broad_phase.for_each_touching(shot_path(tick, shot), [&](std::uint32_t index) {
            return test_shot_against(tick, shot, scratch.targets[index], scratch.hits);
        });
    }
}

void sweep_hull(Tick& tick, Slot ship) {
    const World& world = tick.world;
    const Box hull{world.ships.origin(ship), hull_of(world, tick.content, ship).half_size};
    for (const Slot pickup : world.pickups.slots()) {
        const Box box{world.pickups.origin(pickup), pickup_box(world, tick.content, pickup).half_size};
        if (const auto contact =
                first_touch(hull, world.ships.motion(ship) - world.pickups.motion(pickup), box)) {
            tick.scratch.hits.push_back({contact->moment, Hit::Kind::pickup_ship, pickup, ship});
        }
    }
}

}  // namespace

void resume_shot(Tick& tick, Slot shot, Slot after, std::vector<Hit>& hits) {
    Scratch& scratch = tick.scratch;
    scratch.broad_phase.for_each_touching(shot_path(tick, shot), [&](std::uint32_t index) {
        const Slot monster = scratch.targets[index];
        if (tick.world.monsters.alive(monster))
            return monster <= after || test_shot_against(tick, shot, monster, hits);
        scratch.broad_phase.remove(index);
        return true;
    });
}

[[gnu::flatten]] void run_box_pass(Tick& tick) {
    if (tick.world.shots.size() > 0) sweep_shots(tick);
    for (const Slot ship : tick.world.ships.slots()) sweep_hull(tick, ship);
}

}  // namespace starwake::sim
