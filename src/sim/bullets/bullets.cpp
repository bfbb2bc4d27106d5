#include "scripted.hpp"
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
    return obey_script(bullets, slot, script, status);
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
    const Vec2 target = script.asleep > 0 ? Vec2{} : nearest_ship(tick.world, tick.content, position);
    return run_and_queue(tick, script, id, parent, position, target, [&](BulletId kind, std::uint32_t index) {
        tick.scratch.bullet_spawns.push_back({id, kind, index});
    });
}

[[gnu::flatten]] Key spawn_bullet(World& world, const Content& content, Vec2 position, Vec2 velocity,
                                  Bullet bullet) {
    const BulletDef& kind = content.bullets[bullet.kind];
    include_in_bounds(world, kind);
    bullet.born = static_cast<std::uint16_t>(world.tick);
    const Key key = world.bullets.spawn(position, velocity, bullet);
    const auto* plain = std::get_if<PlainBullet>(&kind.form);
    if (key && (plain == nullptr || plain->becomes)) [[unlikely]]
        return begin_form(world, kind, key) ? key : Key{};
    return key;
}

void move_bullets(Tick& tick) {
    update_and_prune(tick.world.scripts, [&](BulletScript& scripted) { return steer(tick, scripted); });
    change_bullets(tick);
    steer_ribbons(tick);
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
    tick.world.arms.ribbons.clear();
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
