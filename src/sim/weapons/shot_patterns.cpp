// A pattern runs as a ship's weapon as it does as a monster's gun, with the nearest monster for its target.

#include "bullets/scripted.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// With no monster to aim at, it aims the way that `parent` points.
pattern::Status run_for_player(Tick& tick, pattern::Script& script, PatternId id, const Shot& parent,
                               Vec2 position) {
    Vec2 target = position;
    if (script.asleep == 0) target += nearest_target(tick, position).value_or(polar(parent.direction, 4096));
    return run_and_queue(tick, script, id, parent.kind, position, target,
                         [&](BulletId kind, std::uint32_t index) {
                             tick.scratch.weapons.shot_spawns.push_back({id, kind, parent.player, index});
                         });
}

}  // namespace

void begin_weapon_pattern(Tick& tick, const Muzzle& muzzle, const PatternWeapon& fires) {
    std::vector<WeaponScript>& scripts = tick.world.arms.of_player[muzzle.player].scripts;
    pattern::Script& script = scripts.emplace_back(WeaponScript{muzzle.index}).script;
    begin_emitter(tick, script, fires.pattern);
    script.mirrored = muzzle.weapon.mirrored;
    run_weapon_pattern(tick, muzzle, fires, true);
}

bool run_weapon_pattern(Tick& tick, const Muzzle& muzzle, const PatternWeapon& fires, bool may_go_on) {
    std::vector<WeaponScript>& scripts = tick.world.arms.of_player[muzzle.player].scripts;
    const auto found = std::ranges::find(scripts, muzzle.index, &WeaponScript::weapon);
    if (found == scripts.end()) return false;
    if (may_go_on) {
        const WeaponState& state = muzzle.state;
        pattern::Script& script = found->script;
        const Angle turn = state.heading + half_turn;
        script.direction += turn - std::exchange(script.turn, turn);
        std::vector<ShotSpawn>& spawns = tick.scratch.weapons.shot_spawns;
        const std::size_t before = spawns.size();
        const Shot parent{.kind = fires.shot, .player = muzzle.player, .direction = state.heading};
        const pattern::Status status = run_for_player(tick, script, fires.pattern, parent, state.muzzle);
        if (spawns.size() > before) {
            const BulletId first = spawns[before].kind;
            tick.emit({EventType::shot_fired, state.muzzle, first.index, muzzle.player});
            if (is_muzzle_blocked(tick, muzzle, first)) spawns.resize(before);
        }
        if (status == pattern::Status::running) return true;
    }
    retire_emitter(tick, found->script);
    scripts.erase(found);
    return false;
}

void steer_shots(Tick& tick) {
    Pool<Shot>& shots = tick.world.shots;
    update_and_prune(tick.world.arms.shot_scripts, [&](BulletScript& scripted) {
        if (!shots.contains(scripted.bullet)) return false;
        const Slot slot = scripted.bullet.slot;
        const pattern::Status status =
            run_for_player(tick, scripted.script, scripted.pattern, shots[slot], shots.position(slot));
        return obey_script(shots, slot, scripted.script, status);
    });
}

void spawn_pattern_shots(Tick& tick) {
    Scratch& scratch = tick.scratch;
    for (const ShotSpawn& spawn : scratch.weapons.shot_spawns) {
        const pattern::BulletRequest& request = scratch.volley.bullets[spawn.request];
        const Key shot =
            spawn_shot(tick, spawn.kind, spawn.player, request.position, request.velocity, request.direction);
        if (!shot || !request.has_script()) continue;
        tick.world.arms.shot_scripts.push_back(
            {shot, spawn.pattern, pattern::start_bullet(request, scratch.volley)});
    }
    scratch.weapons.shot_spawns.clear();
}

}  // namespace starwake::sim
