#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

bool steer(Tick& tick, BulletScript& scripted) {
    Pool<Bullet>& bullets = tick.world.bullets;
    if (!bullets.contains(scripted.bullet)) return false;
    const Slot slot = scripted.bullet.slot;
    pattern::Script& script = scripted.script;
    const auto status =
        run_script(tick, script, scripted.pattern, bullets[slot].kind, bullets.position(slot));
    if (status == pattern::Status::vanished) {
        bullets.remove(slot);
        return false;
    }
    if (script.velocity != bullets.motion(slot)) {
        bullets.set_motion(slot, script.velocity);
        if (script.velocity != Vec2{}) bullets[slot].direction = direction_of(script.velocity);
    }
    return status == pattern::Status::running;
}

template <typename Data>
void remove_those_outside(const Content& content, Pool<Data>& pool, SlotSpan candidates) {
    for_each_candidate(pool, candidates, [&](Slot slot) {
        if (pool.alive(slot) &&
            has_left_field({pool.position(slot), scaled(content.bullets[pool[slot].kind].size, 1, 2)})) {
            pool.remove(slot);
        }
    });
}

}  // namespace

pattern::Status run_script(Tick& tick, pattern::Script& script, PatternId id, BulletId parent,
                           Vec2 position) {
    const PatternDef& kind = tick.content.patterns[id];
    const Vec2 target = script.asleep > 0 ? Vec2{} : nearest_ship(tick.world, tick.content, position);
    const auto queue = [&](const pattern::BulletRequest& request, std::uint32_t index) {
        const BulletId styled = request.style == pattern::no_style ? BulletId{} : kind.bullets[request.style];
        tick.scratch.bullet_spawns.push_back({id, styled ? styled : parent, index});
    };
    const pattern::Status status = pattern::run(script, kind.program, position, target, tick.patterns, queue);
    if (status == pattern::Status::over_limit) tick.emit({EventType::pattern_stopped, position, id.index});
    return status;
}

[[gnu::flatten]] Key spawn_bullet(World& world, const Content& content, Vec2 position, Vec2 velocity,
                                  Bullet bullet) {
    include_in_bounds(world, content.bullets[bullet.kind]);
    bullet.born = static_cast<std::uint16_t>(world.tick);
    return world.bullets.spawn(position, velocity, bullet);
}

void move_bullets(Tick& tick) {
    update_and_prune(tick.world.scripts, [&](BulletScript& scripted) { return steer(tick, scripted); });
    tick.bullet_candidates = tick.culler.move_bullets(tick);
}

void cancel_bullets(Tick& tick, std::optional<std::uint8_t> rewarded) {
    Pool<Bullet>& bullets = tick.world.bullets;
    for (const Slot slot : bullets.slots()) {
        tick.emit({.type = EventType::bullet_cancelled,
                   .position = bullets.position(slot),
                   .kind = bullets[slot].kind.index,
                   .player = rewarded.value_or(0),
                   .value = rewarded ? award(tick, *rewarded, tick.rules.cancel_score) : 0});
        bullets.remove(slot);
    }
    tick.scratch.bullet_spawns.clear();
    tick.scratch.bullet_rebounds.clear();
}

[[gnu::flatten]] void remove_offscreen(Tick& tick) {
    remove_those_outside(tick.content, tick.world.shots, tick.shot_candidates.near_edge);
    remove_those_outside(tick.content, tick.world.bullets, tick.bullet_candidates.near_edge);
}

void spawn_bullets(Tick& tick) {
    Scratch& scratch = tick.scratch;
    for (const BulletSpawn& spawn : scratch.bullet_spawns) {
        const pattern::BulletRequest& request = scratch.volley.bullets[spawn.request];
        const Key bullet = spawn_bullet(tick.world, tick.content, request.position, request.velocity,
                                        {request.direction, spawn.kind});
        if (!bullet || !request.has_script()) continue;
        tick.world.scripts.push_back({bullet, spawn.pattern, pattern::start_bullet(request, scratch.volley)});
    }
    scratch.bullet_spawns.clear();
    scratch.volley.clear();
}

}  // namespace starwake::sim
