// The AABB-centre pass: shots against monsters, and hulls against pickups.

#include "cull/cell_set.hpp"
#include "path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Lists the shots that are near a monster.
void find_aimed_shots(Tick& tick) {
    const Columns& shots = tick.world.shots.columns();
    Scratch& scratch = tick.scratch;
    constexpr Vec2 rounding{Fixed::from_raw(1), Fixed::from_raw(1)};
    const Vec2 reach = path_bounds({}, shots.fastest, tick.largest_shot + rounding).half_size +
                       tick.world.monsters.columns().fastest;
    CellSet near_monsters;
    scratch.patches.resize(scratch.monsters.solid.size());
    std::ranges::transform(scratch.monsters.solid, scratch.patches.begin(),
                           [&](const MonsterLists::Solid& monster) {
                               const CellSet::Patch patch{monster.box, reach};
                               near_monsters.add(patch);
                               return patch;
                           });
    list_in_cells(shots, near_monsters, scratch.aimed_shots);
}

/// Lists the monsters that are near an aimed shot, in rising order. Those that have yet to reach the field,
/// or have left it, cannot be shot.
void find_targets(Tick& tick) {
    Scratch& scratch = tick.scratch;
    CellSet with_shots;
    for (const Slot shot : scratch.aimed_shots)
        with_shots.add(path_bounds(tick.world.shots, shot, {}).centre);
    scratch.targets.clear();
    const std::span patches{scratch.patches};
    for (std::size_t first = 0; first < patches.size(); first += 64) {
        // Marking them first spares a branch for each, which could not be predicted.
        std::uint64_t marked = 0;
        for (std::size_t i = std::min(first + 64, patches.size()); i-- != first;)
            marked = 2 * marked + with_shots.meets(patches[i]);
        for (; marked != 0; marked &= marked - 1) {
            const Slot slot = scratch.monsters.solid[first + std::countr_zero(marked)].slot;
            if (tick.world.monsters[slot].ticks_away <= 1) scratch.targets.push_back(slot);
        }
    }
    if (!scratch.monsters.parts.empty()) std::ranges::sort(scratch.targets);
}

void index_targets(Tick& tick) {
    const Pool<Monster>& monsters = tick.world.monsters;
    Scratch& scratch = tick.scratch;
    scratch.target_bounds.clear();
    for (const Slot slot : scratch.targets)
        scratch.target_bounds.push_back(path_bounds(monsters, slot, monsters[slot].half_size));
    scratch.broad_phase.assign(scratch.target_bounds);
}

/// Adds the shot's meeting with a monster, if it has one. False when that is at the start of the tick.
[[gnu::noinline, gnu::flatten]] bool meet_monster(const Tick& tick, Slot slot, Slot monster,
                                                  std::vector<Hit>& hits) {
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
    hits.push_back({contact->moment, Hit::Kind::shot_monster, slot, monster});
    return contact->moment != Moment::start();
}

Box shot_path(const Tick& tick, Slot shot) {
    return path_bounds(tick.world.shots, shot, tick.largest_shot);
}

/// Nothing can come before a meeting at the start, and it usually spends the shot. So the sweep stops there,
/// and a clump costs as much as it has shots rather than pairs; resume_shot() finds the rest if they matter.
void sweep_shots(Tick& tick) {
    Scratch& scratch = tick.scratch;
    find_aimed_shots(tick);
    find_targets(tick);
    index_targets(tick);
    for (const Slot shot : scratch.aimed_shots) {
        scratch.broad_phase.for_each_touching(shot_path(tick, shot), [&](std::uint32_t index) {
            return meet_monster(tick, shot, scratch.targets[index], scratch.hits);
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
            return monster <= after || meet_monster(tick, shot, monster, hits);
        scratch.broad_phase.remove(index);
        return true;
    });
}

[[gnu::flatten]] void run_box_pass(Tick& tick) {
    if (tick.world.shots.size() > 0) sweep_shots(tick);
    for (const Slot ship : tick.world.ships.slots()) sweep_hull(tick, ship);
}

}  // namespace starwake::sim
