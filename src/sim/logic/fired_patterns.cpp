// Runs the patterns that triggers fire, which have no gun.

#include "logic.hpp"

namespace starwake::sim {
namespace {

/// Returns false once the emitter has finished.
bool run_emitter(Tick& tick, Emitter& emitter) {
    const Pool<Monster>& monsters = tick.world.monsters;
    Vec2 position = emitter.position;
    if (emitter.owner) {
        if (!monsters.contains(emitter.owner) || monsters[emitter.owner.slot].phase != emitter.phase)
            return false;
        position += monsters.position(emitter.owner.slot);
        emitter.script.turn = monsters[emitter.owner.slot].turn;
    }
    const Actions& actions = trigger_of(tick.world, tick.content, emitter.trigger);
    const std::size_t before = tick.scratch.bullet_spawns.size();
    tick.pattern_facts.owner = emitter.owner;
    const pattern::Status status = run_script(tick, emitter.script, actions.fire, actions.bullet, position);
    tick.pattern_facts.owner = {};
    if (!touches(field_box, Box{position, {}})) tick.scratch.bullet_spawns.resize(before);
    report_fired(tick, position, before);
    emitter.position = closest_point(Box{{}, {2048, 2048}}, emitter.position + emitter.script.velocity);
    return status == pattern::Status::running;
}

}  // namespace

void fire_pattern(const Scope& scope, TriggerRef ref, Vec2 position) {
    Tick& tick = scope.tick;
    World& world = tick.world;
    if (world.logic.emitters.size() == emitter_limit) return report_logic_limit(tick);
    const Actions& actions = trigger_of(world, tick.content, ref);
    Emitter& emitter = world.logic.emitters.emplace_back(Emitter{.trigger = ref, .position = position});
    if (const Key owner = scope.mind->owner; world.monsters.contains(owner)) {
        emitter.owner = owner;
        emitter.phase = world.monsters[owner.slot].phase;
        emitter.position -= world.monsters.position(owner.slot);
    }
    begin_emitter(tick, emitter.script, actions.fire);
    emitter.script.mirrored = actions.mirrored != (scope.mind->owner && scope.subject.mirrored);
}

void run_fired_patterns(Tick& tick) {
    if (tick.world.logic.paused) return;
    update_and_prune(tick.world.logic.emitters, [&](Emitter& emitter) {
        if (run_emitter(tick, emitter)) return true;
        retire_emitter(tick, emitter.script);
        return false;
    });
}

}  // namespace starwake::sim
