// Describes how monsters come into the world and leave it.

#include "logic/logic.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Whatever its path, a monster beyond this is gone, which keeps every sum of positions in range.
constexpr Box world_limits{field_box.centre, {4096, 4096}};

bool is_orphaned(const Pool<Monster>& monsters, const Mount& mount) {
    if (!mount.parent) return false;
    return !monsters.contains(mount.parent) ||
           (mount.phase && *mount.phase != monsters[mount.parent.slot].phase);
}

void remove_departed(Tick& tick) {
    const Pool<Monster>& monsters = tick.world.monsters;
    for (const Slot slot : tick.scratch.monsters.away) {
        if (!monsters.alive(slot)) continue;
        const bool lost = !touches(world_limits, Box{monsters.position(slot), {}});
        if (lost || (!monsters[slot].mount.parent && is_leaving(tick, slot))) remove_monster(tick, slot);
    }
}

bool has_room(const World& world, const MonsterSpawn& spawn, const Monster& monster) {
    if (!keeps_room_for_waves(world.setup) || spawn.of_wave) return true;
    return world.monsters.size() < (monster.of_boss ? boss_room : pool_limit);
}

void spawn(Tick& tick, const MonsterSpawn& spawn) {
    World& world = tick.world;
    if (is_orphaned(world.monsters, spawn.mount)) return;
    const MonsterDef& kind = tick.content.monsters[spawn.kind];
    const Key parent = spawn.mount.parent;
    Monster monster{.kind = spawn.kind,
                    .mirrored = spawn.mirrored,
                    .of_boss = kind.is_boss() || (parent && world.monsters[parent.slot].of_boss),
                    .holds_clock = spawn.holds_clock,
                    .buried = kind.buried,
                    .drop = spawn.drop,
                    .half_size = scaled(kind.size, 1, 2) - kind.inset,
                    .mount = spawn.mount};
    const bool too_many_walls = kind.walls && world.carried_walls.size() >= carrier_limit;
    if (too_many_walls || !has_room(world, spawn, monster)) return world.monsters.refuse();
    const Vec2 position = parent ? place_part(world.monsters, monster) : spawn.position;
    monster.ticks_away = overlaps({position, monster.half_size}, field_box) ? 0 : 1;
    const Key key = world.monsters.spawn(position, {}, monster);
    if (!key) return;

    if (kind.walls) world.carried_walls.push_back({key, spawn.mirrored ? *kind.mirrored_walls : *kind.walls});
    if (monster.holds_clock) ++world.stage.holders;
    if (spawn.mount.shields) ++world.monsters[parent.slot].shields;
    if (!parent && kind.role != Role::obstacle && kind.role != Role::scenery) ++world.stage.targets;
    const std::int32_t skipped = kind.is_boss() ? std::exchange(world.stage.skipped_phases, 0) : 0;
    const auto phase = std::clamp(skipped, 0, static_cast<std::int32_t>(kind.phases.size()) - 1);
    std::vector<MonsterSpawn>& monster_spawns = tick.scratch.monster_spawns;
    const std::size_t first_part = monster_spawns.size();
    mount_parts(tick, key.slot, kind.parts, std::nullopt);
    if (!kind.logic.empty()) add_mind(world, kind.logic, key, spawn.kind);
    notify(tick, Occasion::started, key.slot);
    begin_phase(tick, key.slot, static_cast<std::uint8_t>(phase));
    for (MonsterSpawn& part : std::span{monster_spawns}.subspan(first_part)) part.of_wave = spawn.of_wave;
    if (spawn.path) world.monsters[key.slot].path_state.path = spawn.path;
}

}  // namespace

void mount_parts(Tick& tick, Slot slot, const std::vector<Part>& parts, std::optional<std::uint8_t> phase) {
    const Monster& parent = tick.world.monsters[slot];
    for (const Part& part : parts) {
        if (!part.present[tick.difficulty()]) continue;
        const bool mirrored = part.mirrored != parent.mirrored;
        const Mount mount{tick.world.monsters.key(slot),
                          flipped(part.offset, mirrored),
                          flipped(part.turn, mirrored),
                          flipped(part.orbit, mirrored),
                          static_cast<std::uint8_t>(parent.mount.depth + 1),
                          part.shields,
                          part.below,
                          phase,
                          flipped(part.swing, mirrored),
                          part.swing_ticks};
        tick.scratch.monster_spawns.push_back({.kind = part.monster, .mirrored = mirrored, .mount = mount});
    }
}

void remove_monster(Tick& tick, Slot slot) {
    Pool<Monster>& monsters = tick.world.monsters;
    const Monster& monster = monsters[slot];
    if (monster.holds_clock) --tick.world.stage.holders;
    if (monster.mount.shields && monsters.contains(monster.mount.parent)) {
        --monsters[monster.mount.parent.slot].shields;
    }
    monsters.remove(slot);
    tick.parts_may_be_orphaned = true;
}

void lose_part(Tick& tick, Slot slot) {
    const Pool<Monster>& monsters = tick.world.monsters;
    if (monsters[slot].ticks_away == 0) {
        tick.emit({EventType::monster_killed, monsters.position(slot), monsters[slot].kind.index});
    }
    remove_monster(tick, slot);
}

void remove_spent_monsters(Tick& tick) {
    remove_departed(tick);
    const Pool<Monster>& monsters = tick.world.monsters;
    while (std::exchange(tick.parts_may_be_orphaned, false)) {
        for (const Slot slot : tick.scratch.monsters.parts) {
            if (monsters.alive(slot) && is_orphaned(monsters, monsters[slot].mount)) lose_part(tick, slot);
        }
    }
}

void spawn_monsters(Tick& tick) {
    std::vector<MonsterSpawn>& monster_spawns = tick.scratch.monster_spawns;
    // The list grows as parents add their parts to it.
    for (std::size_t next = 0; next < monster_spawns.size();)
        spawn(tick, MonsterSpawn{monster_spawns[next++]});
    monster_spawns.clear();
}

}  // namespace starwake::sim
