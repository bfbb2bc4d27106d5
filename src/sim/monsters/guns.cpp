#include "systems.hpp"

namespace starwake::sim {
namespace {

bool suits_parent_phase(const World& world, const Monster& owner, const Gun& gun) {
    const Key parent = owner.mount.parent;
    return !parent || ((gun.parent_phases >> world.monsters[parent.slot].phase) & 1U) != 0;
}

void trigger(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot) {
    const bool mirrored = gun.mirrored != tick.world.monsters[state.owner.slot].mirrored;
    state.reloading = gun.every[tick.difficulty()];
    ++state.firings;
    if (gun.launch) {
        tick.scratch.monster_spawns.push_back({gun.launch, pivot, mirrored});
        tick.emit({EventType::monster_launched, pivot, gun.launch.index});
    }
    if (gun.has_barrel()) trigger_barrel(tick, state, gun, pivot);
    if (!gun.pattern) return;
    begin_emitter(tick, state.script, gun.pattern);
    state.script.mirrored = mirrored;
    state.activity = GunActivity::firing;
    state.drift = {};
}

/// A gun that may not fire keeps its pattern's rhythm, but the shots are dropped.
void run_pattern(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot) {
    const Monster& owner = tick.world.monsters[state.owner.slot];
    std::vector<BulletSpawn>& launches = tick.scratch.launches;
    const std::size_t before = launches.size();
    state.script.turn = owner.turn;
    const auto status = run_script(tick, state.script, gun.pattern, gun.bullet, pivot + state.drift);
    if (status != pattern::Status::running) state.activity = GunActivity::waiting;
    if (state.script.velocity != Vec2{}) {
        state.drift =
            closest_point(Box{{}, {field_width, field_height}}, state.drift + state.script.velocity);
    }
    if (launches.size() == before) return;
    if (!may_fire_from(tick, owner, pivot)) return launches.resize(before);
    tick.emit({.type = EventType::bullets_fired,
               .position = pivot,
               .kind = launches[before].kind.index,
               .value = static_cast<std::int64_t>(launches.size() - before)});
}

void run_gun(Tick& tick, GunState& state) {
    const Monster& owner = tick.world.monsters[state.owner.slot];
    const Gun& gun = gun_of(tick.world, tick.content, state);
    const Vec2 pivot = pivot_of(tick.world, tick.content, state);
    if (gun.has_barrel()) aim_barrel(tick, state, gun, pivot);
    if (!suits_parent_phase(tick.world, owner, gun)) {
        state.activity = GunActivity::waiting;
        state.reloading = gun.delay;
        return;
    }
    if (state.activity == GunActivity::waiting && gun.times > 0 && state.firings >= gun.times) {
        state.activity = GunActivity::spent;
    }
    if (owner.ticks_away == 0 && owner.age > 0) state.reloading = std::max(state.reloading - 1, 0);
    if (state.activity == GunActivity::waiting && state.reloading == 0 && may_fire_from(tick, owner, pivot)) {
        trigger(tick, state, gun, pivot);
    }
    if (state.activity == GunActivity::waiting || state.activity == GunActivity::spent) return;
    gun.pattern ? run_pattern(tick, state, gun, pivot) : run_laser(tick, state, gun, pivot);
}

}  // namespace

bool may_fire_from(const Tick& tick, const Monster& monster, Vec2 place) {
    if (!touches(field_box, Box{place, {}})) return false;
    if (monster.of_boss) return true;
    const Fixed quiet = tick.stage.hold_fire_within;
    return place.y <= tick.stage.hold_fire_below &&
           (quiet == 0 ||
            !touches(Circle{place, quiet}, Box{nearest_ship(tick.world, tick.content, place), {}}));
}

void run_guns(Tick& tick) {
    const Pool<Monster>& monsters = tick.world.monsters;
    update_and_prune(tick.world.guns, [&](GunState& state) {
        if (!monsters.contains(state.owner) || monsters[state.owner.slot].phase != state.phase) {
            retire_emitter(tick, state.script);
            return false;
        }
        run_gun(tick, state);
        return true;
    });
}

}  // namespace starwake::sim
