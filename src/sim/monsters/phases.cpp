#include "logic/logic.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

constexpr std::int64_t health_limit = 2'000'000'000;

void leave_remains(Tick& tick, const Monster& monster, Vec2 position) {
    const MonsterDef& kind = tick.content.monsters[monster.kind];
    if (monster.drop)
        drop_pickups(tick, position + Vec2{0, tick.content.pickups[monster.drop].size.y}, {&monster.drop, 1});
    bool mirrored = monster.mirrored;
    for (const MonsterId piece : kind.splits_into) {
        tick.scratch.monster_spawns.push_back({piece, position, std::exchange(mirrored, !mirrored)});
    }
    if (kind.last_words && may_fire_from(tick, monster, position)) {
        pattern::Script script;
        begin_emitter(tick, script, kind.last_words);
        if (last_words_follow_monster(tick.world.setup)) {
            script.mirrored = monster.mirrored;
            script.turn = monster.turn;
        }
        run_script(tick, script, kind.last_words, tick.rules.bullet, position);
        retire_emitter(tick, script);
    }
}

/// `killer` is empty when time ran out.
void end_phase(Tick& tick, Slot slot, std::optional<std::uint8_t> killer) {
    const Monster& monster = tick.world.monsters[slot];
    const MonsterDef& kind = tick.content.monsters[monster.kind];
    const Phase& phase = kind.phases[monster.phase];
    const bool last = monster.phase + 1U == kind.phases.size();
    if (kind.is_boss()) tick.world.stage.held_ticks = 0;
    settle_capture(tick, slot, killer.has_value());
    if (last && !killer && kind.is_boss() && tick.rules.bosses.leaves) {
        cancel_bullets(tick, killer);
        return withdraw_boss(tick, slot);
    }
    Event event{last ? EventType::monster_killed : EventType::phase_ended, tick.world.monsters.position(slot),
                monster.kind.index, killer.value_or(0)};
    event.subject = tick.world.monsters.key(slot);
    if (killer) {
        event.value = award(tick, *killer, phase.score);
        count_kill(tick, *killer, event.position, last && !monster.mount.parent);
        drop_pickups(tick, event.position, phase.drops);
    }
    tick.emit(event);
    notify(tick, killer ? Occasion::phase_beaten : Occasion::timed_out, slot, event.player);
    if (killer && last) notify(tick, Occasion::killed, slot, event.player);
    if (kind.is_boss()) cancel_bullets(tick, killer);
    if (!last) {
        tick.parts_may_be_orphaned = true;
        return begin_phase(tick, slot, monster.phase + 1);
    }
    if (killer) leave_remains(tick, monster, event.position);
    remove_monster(tick, slot);
}

void load_guns(Tick& tick, Slot slot, const Phase& phase) {
    for (std::size_t i = 0; i < phase.guns.size(); ++i) {
        if (!phase.guns[i].present[tick.difficulty()]) continue;
        tick.world.guns.push_back({.owner = tick.world.monsters.key(slot),
                                   .phase = tick.world.monsters[slot].phase,
                                   .index = static_cast<std::uint16_t>(i),
                                   .reloading = phase.guns[i].delay});
    }
}

}  // namespace

void drop_pickups(Tick& tick, Vec2 position, std::span<const PickupId> drops) {
    Fixed width;
    for (const PickupId id : drops)
        width = std::min(width + tick.content.pickups[id].size.x, Fixed{field_width});
    Fixed left = std::clamp(position.x - scaled(width, 1, 2), Fixed{}, field_width - width);
    for (const PickupId id : drops) {
        const Fixed size = tick.content.pickups[id].size.x;
        tick.scratch.pickup_spawns.push_back({id, {left + scaled(size, 1, 2), position.y}});
        left = left + size < field_width ? left + size : 0;
    }
}

void begin_phase(Tick& tick, Slot slot, std::uint8_t number) {
    Monster& monster = tick.world.monsters[slot];
    const MonsterDef& kind = tick.content.monsters[monster.kind];
    const Phase& phase = kind.phases[number];
    const std::int64_t health = std::int64_t{phase.health[tick.difficulty()]} * tick.stage.toughness / 100;
    monster.phase = number;
    monster.phase_ticks = 0;
    monster.health = monster.full_health =
        static_cast<std::int32_t>(std::clamp<std::int64_t>(health, 1, health_limit));
    if (phase.path) monster.path_state = {.path = phase.path};
    // A boss that starts in a later phase flies as it would have been flying by then.
    for (int earlier = number - 1; !monster.path_state.path && earlier >= 0; --earlier) {
        monster.path_state.path = kind.phases[earlier].path;
    }
    load_guns(tick, slot, phase);
    mount_parts(tick, slot, phase.parts, number);
    notify(tick, Occasion::phase_begun, slot);
    if (!kind.is_boss()) return;
    tick.emit({.type = EventType::phase_started,
               .position = tick.world.monsters.position(slot),
               .kind = monster.kind.index,
               .value = number,
               .subject = tick.world.monsters.key(slot)});
}

std::int32_t hurt_monster(Tick& tick, Slot slot, std::int32_t damage, std::uint8_t player) {
    Monster& monster = tick.world.monsters[slot];
    if (damage == 0 || tick.world.logic.paused || !is_vulnerable(tick.content, monster)) return 0;
    const std::int32_t taken = std::min(damage, monster.health);
    monster.health -= taken;
    monster.last_hurt = monster.age;
    if (monster.of_boss && tick.rules.bosses.holds_chain) hold_chain(tick, player);
    if (monster.health == 0) end_phase(tick, slot, player);
    return taken;
}

void wound_monster(Tick& tick, Key monster, std::int32_t damage) {
    if (!tick.world.monsters.contains(monster)) return;
    std::int32_t& health = tick.world.monsters[monster.slot].health;
    health -= std::min(damage, health);
    if (health == 0) end_phase(tick, monster.slot, 0);
}

void destroy_monster(Tick& tick, Slot slot, std::uint8_t player) {
    Monster& monster = tick.world.monsters[slot];
    monster.phase = static_cast<std::uint8_t>(tick.content.monsters[monster.kind].phases.size() - 1);
    monster.health = 0;
    end_phase(tick, slot, player);
}

void time_out_phases(Tick& tick) {
    const Pool<Monster>& monsters = tick.world.monsters;
    for (const Slot slot : tick.scratch.monsters.overdue) {
        if (monsters.alive(slot) && is_overdue(tick.content.monsters[monsters[slot].kind], monsters[slot]))
            end_phase(tick, slot, std::nullopt);
    }
}

}  // namespace starwake::sim
