#include "logic/logic.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

bool suits_parent_phase(const World& world, const Monster& owner, const Gun& gun) {
    const Key parent = owner.mount.parent;
    return !parent || ((gun.parent_phases >> world.monsters[parent.slot].phase) & 1U) != 0;
}

void trigger(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot) {
    const bool mirrored = is_mirrored(gun, tick.world.monsters[state.owner.slot]);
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

/// A gun that may not fire keeps its pattern's rhythm, but the bullets are dropped.
void run_pattern(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot) {
    const Monster& owner = tick.world.monsters[state.owner.slot];
    std::vector<BulletSpawn>& bullet_spawns = tick.scratch.bullet_spawns;
    const std::size_t before = bullet_spawns.size();
    state.script.turn = owner.turn;
    tick.pattern_facts.owner = state.owner;
    const auto status = run_script(tick, state.script, gun.pattern, gun.bullet, pivot + state.drift);
    tick.pattern_facts.owner = {};
    if (status != pattern::Status::running) state.activity = GunActivity::waiting;
    if (state.script.velocity != Vec2{}) {
        state.drift =
            closest_point(Box{{}, {field_width, field_height}}, state.drift + state.script.velocity);
    }
    if (bullet_spawns.size() == before) return;
    if (!may_fire_from(tick, owner, pivot)) return bullet_spawns.resize(before);
    report_fired(tick, pivot, before);
}

void run_gun(Tick& tick, GunState& state) {
    const Monster& owner = tick.world.monsters[state.owner.slot];
    const Gun& gun = gun_of(tick.world, tick.content, state);
    const Vec2 pivot = pivot_of(tick.world, tick.content, state);
    if (gun.has_barrel()) aim_barrel(tick, state, gun, pivot);
    if (tick.world.logic.paused) return;
    if (!suits_parent_phase(tick.world, owner, gun)) {
        state.activity = GunActivity::waiting;
        state.reloading = gun.delay;
        return;
    }
    if (state.activity == GunActivity::waiting && gun.times > 0 && state.firings >= gun.times) {
        state.activity = GunActivity::spent;
    }
    if (owner.ticks_away == 0 && owner.age > 0) state.reloading = std::max(state.reloading - 1, 0);
    if (state.activity == GunActivity::waiting && state.reloading == 0 && may_fire_from(tick, owner, pivot) &&
        (!gun.when || gun_may_begin(tick, gun, state.owner))) {
        trigger(tick, state, gun, pivot);
    }
    if (state.activity == GunActivity::waiting || state.activity == GunActivity::spent) return;
    gun.pattern ? run_pattern(tick, state, gun, pivot) : run_laser(tick, state, gun, pivot);
}

}  // namespace

bool may_fire_from(const Tick& tick, const Monster& monster, Vec2 position) {
    if (!touches(field_box, Box{position, {}})) return false;
    if (monster.of_boss) return true;
    const Fixed quiet = tick.stage.hold_fire_within;
    return position.y <= tick.stage.hold_fire_below &&
           (quiet == 0 ||
            !touches(Circle{position, quiet}, Box{nearest_ship(tick.world, tick.content, position), {}}));
}

void report_fired(Tick& tick, Vec2 position, std::size_t first) {
    const std::vector<BulletSpawn>& bullet_spawns = tick.scratch.bullet_spawns;
    if (bullet_spawns.size() == first) return;
    tick.emit({.type = EventType::bullets_fired,
               .position = position,
               .kind = bullet_spawns[first].kind.index,
               .value = static_cast<std::int64_t>(bullet_spawns.size() - first)});
}

void run_guns(Tick& tick) {
    const Pool<Monster>& monsters = tick.world.monsters;
    update_and_prune(tick.world.guns, [&](GunState& state) {
        if (!monsters.contains(state.owner) || monsters[state.owner.slot].phase != state.phase) {
            retire_emitter(tick, state.script);
            return false;
        }
        if (!monsters[state.owner.slot].buried) run_gun(tick, state);
        return true;
    });
}

}  // namespace starwake::sim
