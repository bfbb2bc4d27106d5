// Decides which weapons fire in a tick.

#include <starwake/math/trig.hpp>
#include <starwake/sim/terrain.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

Angle heading_of(const Tick& tick, const Muzzle& muzzle) {
    const Weapon& weapon = muzzle.weapon;
    if (weapon.aim) {
        if (const auto toward = nearest_target(tick, muzzle.state.muzzle)) return direction_of(*toward);
    }
    const Ticks focus = tick.world.ships[muzzle.ship].focus;
    if (focus == 0) return weapon.angle;
    const std::int64_t swing = (weapon.focus_angle - weapon.angle).signed_raw();
    return weapon.angle + Angle::from_raw(static_cast<std::uint32_t>(swing * focus / tick.rules.focus_ticks));
}

void report(Tick& tick, const Muzzle& muzzle, EventType type, std::uint16_t kind = 0) {
    tick.emit({type, muzzle.state.muzzle, kind, muzzle.player});
}

void fire_shot(Tick& tick, const Muzzle& muzzle, BulletId shot) {
    report(tick, muzzle, EventType::shot_fired, shot.index);
    if (is_muzzle_blocked(tick, muzzle, shot)) return;
    const Angle heading = muzzle.state.heading;
    spawn_shot(tick, shot, muzzle.player, muzzle.state.muzzle,
               polar(heading, tick.content.bullets[shot].speed), heading);
}

/// Advances the charge, and says whether the weapon goes off. A weapon charges at any level of power, so
/// that the one which takes over at the next level is ready.
bool charge(Tick& tick, const Muzzle& muzzle, WeaponMode mode, bool pressed) {
    const Weapon& weapon = muzzle.weapon;
    const bool armed = is_armed(weapon, mode);
    mode.power = weapon.power.low;
    const Ticks full = std::max(weapon.charge, 1);
    Ticks& held = muzzle.state.held;
    if (!pressed || !is_armed(weapon, mode))
        return std::exchange(held, 0) == full && armed && weapon.waits_for_release();
    if (held < full) {
        if (held++ == 0 && armed && weapon.charge > 0) report(tick, muzzle, EventType::charge_begun);
        if (held == full && armed && weapon.charge > 0) report(tick, muzzle, EventType::charge_full);
    }
    if (held < full || weapon.waits_for_release()) return false;
    if (weapon.beam() == nullptr) held = 0;
    return armed;
}

void work_weapon(Tick& tick, const Muzzle& muzzle, WeaponMode mode) {
    Ship& ship = tick.world.ships[muzzle.ship];
    const Weapon& weapon = muzzle.weapon;
    const bool flying = ship.state == ShipState::flying;
    const bool pressed = weapon.when == Trigger::bomb ? flying : ship.firing;
    Ticks& reloading = ship.reloading[muzzle.index];
    reloading = std::max(reloading - 1, 0);
    const bool charges = weapon.charges();
    const bool on = charges ? charge(tick, muzzle, mode, pressed && reloading == 0) && flying
                            : pressed && is_armed(weapon, mode);
    if (const auto* fires = std::get_if<ShotWeapon>(&weapon.fires)) {
        if (!on || reloading > 0) return;
        reloading = fires->every_ticks;
        muzzle.state.heading = heading_of(tick, muzzle);
        fire_shot(tick, muzzle, fires->shot);
    } else if (const auto* patterned = std::get_if<PatternWeapon>(&weapon.fires)) {
        muzzle.state.heading = heading_of(tick, muzzle);
        // What a charge lets loose runs to its end, or until the next charge.
        const bool running = run_weapon_pattern(tick, muzzle, *patterned, charges ? flying && !on : on);
        if (!on || running || reloading > 0) return;
        reloading = patterned->every_ticks;
        begin_weapon_pattern(tick, muzzle, *patterned);
    } else {
        muzzle.state.beam = on ? BeamState::open : BeamState::off;
        if (on) muzzle.state.heading = heading_of(tick, muzzle);
        tick.scratch.weapons.any_beam |= on;
        return;
    }
    if (weapon.charge > 0) report(tick, muzzle, EventType::charge_fired);
}

}  // namespace

void arm_ship(World& world, const Content& content, Slot ship) {
    const ShipDef& kind = content.ships[world.ships[ship].kind];
    Armament& armament = world.arms.of_player[world.ships[ship].player];
    world.ships[ship].weapon_set = kind.first_set;
    armament.weapons.resize(kind.weapons.size());
    std::int32_t steps = 0;
    for (const Weapon& weapon : kind.weapons) {
        if (weapon.flight.uses(DroneMoves::trail)) steps = std::max(steps, weapon.flight.trail + 1);
    }
    armament.trail.resize(steps);
    recall_drones(world, content, ship);
}

bool is_muzzle_blocked(Tick& tick, const Muzzle& muzzle, BulletId shot) {
    const std::optional<Vec2> arm = arm_of(tick, muzzle);
    if (!arm) return false;
    const Vec2 centre = muzzle.state.muzzle - *arm;
    // A muzzle may stick out of the hull, and must not put a shot on the far side of thin rock.
    const auto rock = first_wall_contact(tick.world, tick.content, {centre, {}}, *arm, Solid::rock);
    if (!rock) return false;
    const Vec2 struck = centre + rock->moment.of(*arm);
    tick.emit({EventType::shot_blocked, struck, shot.index, muzzle.player});
    const Fixed radius = tick.content.bullets[shot].dig;
    if (radius > 0) tick.scratch.digs.push_back({Circle{struck, radius}, tick.world.ships.key(muzzle.ship)});
    return true;
}

void fire_weapons(Tick& tick) {
    note_old_shots(tick);
    tick.scratch.weapons.any_beam = false;
    for (const Slot slot : tick.world.ships.slots()) {
        Ship& ship = tick.world.ships[slot];
        ship.firing = ship.state == ShipState::flying && tick.inputs[ship.player].held(Button::fire);
        move_muzzles(tick, slot);
        const std::vector<Weapon>& weapons = tick.content.ships[ship.kind].weapons;
        std::vector<WeaponState>& states = tick.world.arms.of_player[ship.player].weapons;
        const WeaponMode mode = mode_of(ship, tick.player_of(slot));
        for (std::size_t i = 0; i < states.size(); ++i)
            work_weapon(tick, {slot, ship.player, static_cast<std::uint8_t>(i), weapons[i], states[i]}, mode);
    }
    spawn_pattern_shots(tick);
}

}  // namespace starwake::sim
