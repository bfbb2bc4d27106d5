// The AABB-centre pass: shots against monsters, and hulls against pickups.

#include "cell_set.hpp"
#include "path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Keeps only the monsters that are near a shot, and the shots that are near one of those. Monsters that have
/// yet to reach the field, or have left it, cannot be shot.
void index_targets(Tick& tick) {
    const Pool<Shot>& shots = tick.world.shots;
    const Pool<Monster>& monsters = tick.world.monsters;
    Scratch& scratch = tick.scratch;
    CellSet with_shots, near_targets;
    std::int32_t across = 0, along = 0;
    for (const Slot shot : shots.slots()) {
        with_shots.add(shots.position(shot));
        across = std::max(across, std::abs(shots.motion(shot).x.raw()));
        along = std::max(along, std::abs(shots.motion(shot).y.raw()));
    }
    const Vec2 reach = scratch.largest_shot + Vec2{Fixed::from_raw(across), Fixed::from_raw(along)};

    scratch.targets.clear();
    scratch.target_bounds.clear();
    for (const Slot slot : monsters.slots()) {
        const Box path = path_bounds(monsters, slot, monsters[slot].half_size);
        const CellSet::Patch patch{path, reach};
        if (!with_shots.meets(patch) || monsters[slot].ticks_away > 1 ||
            tick.content.monsters[monsters[slot].kind].role == Role::scenery)
            continue;
        near_targets.add(patch);
        scratch.targets.push_back(slot);
        scratch.target_bounds.push_back(path);
    }
    scratch.broad_phase.assign(scratch.target_bounds);

    scratch.aimed_shots.resize(shots.size());
    std::size_t count = 0;
    for (const Slot shot : shots.slots()) {
        scratch.aimed_shots[count] = shot;
        count += near_targets.has(shots.position(shot));
    }
    scratch.aimed_shots.resize(count);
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
