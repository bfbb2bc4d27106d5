#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

void fire_along_barrel(Tick& tick, const GunState& state, const Gun& gun, Vec2 pivot, bool head) {
    const BulletDef& kind = tick.content.bullets[gun.bullet];
    const Vec2 muzzle = pivot + polar(state.aim, gun.length);
    const Key bullet = spawn_bullet(tick.world, tick.content, muzzle, polar(state.aim, kind.speed),
                                    {.direction = state.aim, .kind = gun.bullet, .head = head});
    if (!bullet) return;
    Slot carrier = state.owner.slot;
    while (const Key parent = tick.world.monsters[carrier].mount.parent) carrier = parent.slot;
    const bool rides =
        kind.is_laser() && tick.content.monsters[tick.world.monsters[carrier].kind].rides_scroll;
    tick.world.accelerations.push_back({bullet, kind.speed, rides});
}

}  // namespace

void aim_barrel(const Tick& tick, GunState& state, const Gun& gun, Vec2 pivot) {
    const Monster& owner = tick.world.monsters[state.owner.slot];
    const bool mirrored = is_mirrored(gun, owner);
    const Angle sweep = barrel_sweep(gun, owner);
    const bool firing = state.activity == GunActivity::firing;
    if (gun.direction) {
        state.aim =
            owner.turn + flipped(*gun.direction, mirrored) + sweep * (firing ? state.activity_ticks : 0);
    } else if (firing) {
        state.aim += sweep;
    } else if (state.activity != GunActivity::warning) {
        state.aim = direction_of(nearest_ship(tick.world, tick.content, pivot) - pivot);
    }
}

void trigger_barrel(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot) {
    const Vec2 muzzle = pivot + polar(state.aim, gun.length);
    if (tick.content.bullets[gun.bullet].is_laser()) {
        state.activity = GunActivity::warning;
        state.activity_ticks = 0;
        tick.emit({EventType::laser_warning, muzzle, gun.bullet.index});
        return;
    }
    fire_along_barrel(tick, state, gun, pivot, false);
    tick.emit({.type = EventType::bullets_fired, .position = muzzle, .kind = gun.bullet.index, .value = 1});
}

void run_laser(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot) {
    const Laser& kind = tick.content.bullets[gun.bullet].laser();
    const bool all_out = state.activity == GunActivity::firing && state.activity_ticks == kind.segments;
    if (!touches(field_box, Box{pivot, {}})) {
        state.activity = GunActivity::waiting;
        return;
    }
    if (state.activity == GunActivity::warning) {
        if (state.activity_ticks++ < kind.warning_ticks) return;
        state.activity = GunActivity::firing;
        state.activity_ticks = 0;
        tick.emit({EventType::laser_fired, pivot + polar(state.aim, gun.length), gun.bullet.index});
    }
    fire_along_barrel(tick, state, gun, pivot, state.activity_ticks++ == 0);
    if (all_out || kind.segments == 0) state.activity = GunActivity::waiting;
}

void accelerate_bullets(Tick& tick) {
    Pool<Bullet>& bullets = tick.world.bullets;
    update_and_prune(tick.world.accelerations, [&](BulletAcceleration& acceleration) {
        if (!bullets.contains(acceleration.bullet)) return false;
        const Bullet& bullet = bullets[acceleration.bullet.slot];
        const BulletDef& kind = tick.content.bullets[bullet.kind];
        bullets.set_motion(acceleration.bullet.slot,
                           polar(bullet.direction, acceleration.speed) +
                               (acceleration.rides_scroll ? tick.scrolled() : Vec2{}));
        const Fixed next =
            std::clamp(acceleration.speed + kind.acceleration, Fixed{}, std::max(kind.top_speed, kind.speed));
        return std::exchange(acceleration.speed, next) != next || acceleration.rides_scroll;
    });
}

}  // namespace starwake::sim
