#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Notes what the rest of the tick needs to know of a shot. Returns false if others of its kind add nothing
/// to that.
bool note_shot(Tick& tick, Slot slot) {
    const BulletDef& kind = tick.content.bullets[tick.world.shots[slot].kind];
    const Vec2 half = scaled(kind.size, 1, 2);
    tick.largest_shot = {std::max(tick.largest_shot.x, half.x), std::max(tick.largest_shot.y, half.y)};
    if (kind.stops_bullets()) tick.scratch.weapons.guards.push_back(slot);
    if (kind.homing == Angle{}) return kind.stops_bullets();
    tick.scratch.homing_shots.push_back(slot);
    return true;
}

void home(Tick& tick, Slot slot) {
    Pool<Shot>& shots = tick.world.shots;
    // Its pattern may have made it vanish since it was listed.
    if (!shots.alive(slot)) return;
    const BulletDef& kind = tick.content.bullets[shots[slot].kind];
    const std::optional<Vec2> toward = nearest_target(tick, shots.position(slot));
    if (!toward) return;
    shots[slot].direction = turn_toward(shots[slot].direction, direction_of(*toward), kind.homing);
    shots.set_motion(slot, polar(shots[slot].direction, kind.speed));
}

}  // namespace

void note_old_shots(Tick& tick) {
    tick.scratch.homing_shots.clear();
    tick.scratch.weapons.guards.clear();
    BulletId plain;
    const std::span entries = tick.world.shots.entries();
#pragma GCC unroll 4
    for (auto& entry : entries) {
        Shot& shot = entry.data;
        shot.fresh = false;
        if (shot.kind == plain) [[likely]]
            continue;
        const auto slot = static_cast<Slot>(&entry - entries.data());
        if (entry.generation != 0 && !note_shot(tick, slot)) plain = shot.kind;
    }
}

Key spawn_shot(Tick& tick, BulletId kind, std::uint8_t player, Vec2 position, Vec2 velocity,
               Angle direction) {
    const Key shot = tick.world.shots.spawn(
        position, velocity, {kind, player, true, tick.content.bullets[kind].pierce, direction});
    if (shot) note_shot(tick, shot.slot);
    return shot;
}

std::optional<Vec2> nearest_target(const Tick& tick, Vec2 from) {
    const Pool<Monster>& monsters = tick.world.monsters;
    std::optional<Vec2> nearest;
    for (const Slot slot : monsters.slots()) {
        if (monsters[slot].ticks_away > 0 || !is_vulnerable(tick.content, monsters[slot])) continue;
        const Vec2 toward = monsters.position(slot) - from;
        if (!nearest || length_squared(toward) < length_squared(*nearest)) nearest = toward;
    }
    return nearest;
}

void move_shots(Tick& tick) {
    if (!tick.world.arms.shot_scripts.empty()) steer_shots(tick);
    for (const Slot slot : tick.scratch.homing_shots) home(tick, slot);
    tick.shot_candidates = tick.culler.move_shots(tick);
}

}  // namespace starwake::sim
