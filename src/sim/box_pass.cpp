// The AABB-centre pass: shots against monsters, and hulls against pickups.

#include "cell_set.hpp"
#include "path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Keeps only the shots that are near a monster, and the monsters that are near one of those. Monsters that
/// have yet to reach the field, or have left it, cannot be shot.
void index_targets(Tick& tick) {
    const Pool<Shot>& shots = tick.world.shots;
    const Pool<Monster>& monsters = tick.world.monsters;
    Scratch& scratch = tick.scratch;
    const std::vector<Roll::Solid>& solid = scratch.monsters.solid;
    const Vec2 reach = path_bounds({}, shots.columns().fastest, tick.largest_shot).half_size +
                       Vec2{Fixed::from_raw(1), Fixed::from_raw(1)};

    CellSet near_monsters;
    scratch.patches.resize(solid.size());
    std::ranges::transform(solid, scratch.patches.begin(), [&](const Roll::Solid& monster) {
        const CellSet::Patch patch{monster.path, reach};
        near_monsters.add(patch);
        return patch;
    });
    list_in_cells(shots.columns(), near_monsters, scratch.aimed_shots);

    CellSet with_shots;
    for (const Slot shot : scratch.aimed_shots) with_shots.add(path_bounds(shots, shot, {}).centre);
    std::vector<Slot>& targets = scratch.targets;
    targets.resize(solid.size());
    auto end = targets.begin();
    const CellSet::Patch* patch = scratch.patches.data();
    for (const Roll::Solid& monster : solid) {
        *end = monster.slot;
        end += with_shots.meets(*patch++);
    }
    targets.erase(
        std::remove_if(targets.begin(), end, [&](Slot slot) { return monsters[slot].ticks_away > 1; }),
        targets.end());
    if (!scratch.monsters.parts.empty()) std::ranges::sort(targets);

    scratch.target_bounds.clear();
    for (const Slot slot : targets)
        scratch.target_bounds.push_back(path_bounds(monsters, slot, monsters[slot].half_size));
    scratch.broad_phase.assign(scratch.target_bounds);
}

/// Adds the shot's meeting with a monster, if it has one. False when that is at the start of the tick.
[[gnu::noinline, gnu::flatten]] bool meet_monster(const Tick& tick, Slot slot, Slot monster,
                                                  std::vector<Meeting>& meetings) {
    const World& world = tick.world;
    const Box box{world.shots.origin(slot), shot_box(world, tick.content, slot).half_size};
    const Box target{world.monsters.origin(monster), world.monsters[monster].half_size};
    const auto contact =
        first_overlap(box, world.shots.motion(slot) - world.monsters.motion(monster), target);
    if (!contact) return true;
    // A shot that is still inside a monster has pierced it, and does not hit it again.
    const bool met_before =
        !world.shots[slot].fresh && world.monsters[monster].age > 1 && overlaps(box, target);
    if (met_before && tick.content.bullets[world.shots[slot].kind].pierce > 0) return true;
    meetings.push_back({contact->moment, Meeting::Kind::shot_monster, slot, monster});
    return contact->moment != Moment::start();
}

Box shot_path(const Tick& tick, Slot shot) {
    return path_bounds(tick.world.shots, shot, shot_box(tick.world, tick.content, shot).half_size);
}

/// Nothing can come before a meeting at the start, and it usually spends the shot. So the sweep stops there,
/// and a clump costs as much as it has shots rather than pairs; resume_shot() finds the rest if they matter.
void sweep_shots(Tick& tick) {
    Scratch& scratch = tick.scratch;
    index_targets(tick);
    for (const Slot shot : scratch.aimed_shots) {
        scratch.broad_phase.for_each_touching(shot_path(tick, shot), [&](std::uint32_t index) {
            return meet_monster(tick, shot, scratch.targets[index], scratch.meetings);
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
            tick.scratch.meetings.push_back({contact->moment, Meeting::Kind::pickup_ship, pickup, ship});
        }
    }
}

}  // namespace

void resume_shot(Tick& tick, Slot shot, Slot after, std::vector<Meeting>& meetings) {
    Scratch& scratch = tick.scratch;
    scratch.broad_phase.for_each_touching(shot_path(tick, shot), [&](std::uint32_t index) {
        const Slot monster = scratch.targets[index];
        if (tick.world.monsters.alive(monster))
            return monster <= after || meet_monster(tick, shot, monster, meetings);
        scratch.broad_phase.remove(index);
        return true;
    });
}

[[gnu::flatten]] void run_box_pass(Tick& tick) {
    if (tick.world.shots.size() > 0) sweep_shots(tick);
    for (const Slot ship : tick.world.ships.slots()) sweep_hull(tick, ship);
}

}  // namespace starwake::sim
