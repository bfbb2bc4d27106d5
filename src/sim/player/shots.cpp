#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

Angle heading_of(const Weapon& weapon, const Ship& ship, const Rules& rules) {
    if (ship.focus == 0) return weapon.angle;
    const std::int64_t swing = (weapon.focus_angle - weapon.angle).signed_raw();
    return weapon.angle + Angle::from_raw(static_cast<std::uint32_t>(swing * ship.focus / rules.focus_ticks));
}

/// Notes what the rest of the tick needs to know of a shot. Returns false if others of its kind add nothing
/// to that.
bool note_shot(Tick& tick, Slot slot) {
    const BulletDef& kind = tick.content.bullets[tick.world.shots[slot].kind];
    const Vec2 half = scaled(kind.size, 1, 2);
    tick.largest_shot = {std::max(tick.largest_shot.x, half.x), std::max(tick.largest_shot.y, half.y)};
    if (kind.homing == Angle{}) return false;
    tick.scratch.homing_shots.push_back(slot);
    return true;
}

void note_old_shots(Tick& tick) {
    tick.scratch.homing_shots.clear();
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

void fire(Tick& tick, Slot slot, const Weapon& weapon) {
    const Ship& ship = tick.world.ships[slot];
    const BulletDef& kind = tick.content.bullets[weapon.shot];
    const Vec2 centre = tick.world.ships.position(slot);
    const Vec2 muzzle = muzzle_of(weapon, ship, tick.rules);
    const Event fired{EventType::shot_fired, centre + muzzle, weapon.shot.index, ship.player};
    tick.emit(fired);
    // A muzzle may stick out of the hull, and must not put a shot on the far side of thin rock.
    if (const auto rock = first_wall_contact(tick.world, tick.content, {centre, {}}, muzzle, Solid::rock)) {
        tick.emit({EventType::shot_blocked, centre + rock->moment.of(muzzle), fired.kind, ship.player});
        return;
    }
    const Angle direction = heading_of(weapon, ship, tick.rules);
    const Key shot = tick.world.shots.spawn(fired.position, polar(direction, kind.speed),
                                            {weapon.shot, ship.player, true, kind.pierce, direction});
    if (shot) note_shot(tick, shot.slot);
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

void home(Tick& tick, Slot slot) {
    Pool<Shot>& shots = tick.world.shots;
    const BulletDef& kind = tick.content.bullets[shots[slot].kind];
    const std::optional<Vec2> toward = nearest_target(tick, shots.position(slot));
    if (!toward) return;
    shots[slot].direction = turn_toward(shots[slot].direction, direction_of(*toward), kind.homing);
    shots.set_motion(slot, polar(shots[slot].direction, kind.speed));
}

}  // namespace

void fire_weapons(Tick& tick) {
    note_old_shots(tick);
    for (const Slot slot : tick.world.ships.slots()) {
        Ship& ship = tick.world.ships[slot];
        const bool flying = ship.state == ShipState::flying;
        ship.firing = flying && tick.inputs[ship.player].held(Button::fire);
        const std::vector<Weapon>& weapons = tick.content.ships[ship.kind].weapons;
        for (std::size_t i = 0; i < weapons.size(); ++i) {
            const bool triggered = weapons[i].when == Trigger::bomb ? flying : ship.firing;
            ship.reloading[i] = std::max(ship.reloading[i] - 1, 0);
            if (ship.reloading[i] > 0 || !triggered || !is_armed(weapons[i], ship, tick.player_of(slot)))
                continue;
            ship.reloading[i] = weapons[i].every_ticks;
            fire(tick, slot, weapons[i]);
        }
    }
}

void move_shots(Tick& tick) {
    for (const Slot slot : tick.scratch.homing_shots) home(tick, slot);
    tick.shot_candidates = tick.culler.move_shots(tick);
}

}  // namespace starwake::sim
