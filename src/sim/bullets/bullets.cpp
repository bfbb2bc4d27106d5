#include <starwake/math/trig.hpp>

#include "collide/path_bounds.hpp"
#include "cull/cull.hpp"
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
void remove_those_outside(const Content& content, Pool<Data>& pool, const SlotList& batch) {
    for_each_listed(pool, batch, [&](Slot slot) {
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
    const std::vector<pattern::BulletRequest>& shots = tick.scratch.volley.shots;
    const auto before = static_cast<std::uint32_t>(shots.size());
    const Vec2 target = script.asleep > 0 ? Vec2{} : nearest_ship(tick.world, tick.content, position);
    const pattern::Status status = pattern::run(script, kind.program, position, target, tick.patterns);
    for (std::uint32_t i = before; i < shots.size(); ++i) {
        const BulletId styled =
            shots[i].style == pattern::no_style ? BulletId{} : kind.bullets[shots[i].style];
        tick.scratch.launches.push_back({position + shots[i].offset, id, styled ? styled : parent, i});
    }
    if (status == pattern::Status::over_limit) tick.emit({EventType::pattern_stopped, position, id.index});
    return status;
}

Key spawn_bullet(Tick& tick, Vec2 position, Vec2 velocity, Bullet bullet) {
    World& world = tick.world;
    const BulletDef& kind = tick.content.bullets[bullet.kind];
    world.bullet_reach =
        std::max(world.bullet_reach, kind.laser ? scaled(kind.size.x + kind.size.y, 1, 2) : kind.radius);
    const Fixed body = scaled(std::min(kind.size.x, kind.size.y), 1, 2);
    world.bullet_body = world.bullets.size() == 0 ? body : std::min(world.bullet_body, body);
    bullet.born = static_cast<std::uint16_t>(world.tick);
    return world.bullets.spawn(position, velocity, bullet);
}

void move_bullets(Tick& tick) {
    World& world = tick.world;
    update_and_prune(world.scripts, [&](BulletScript& scripted) { return steer(tick, scripted); });

    std::array<Circle, player_limit> zones;
    std::size_t count = 0;
    for (const Slot ship : world.ships.slots()) {
        const Circle core = core_of(world, tick.content, ship);
        zones[count++] = path_circle(core.centre, world.ships.motion(ship),
                                     core.radius + tick.rules.graze_range + world.bullet_reach);
    }
    const CullParams params{{zones.data(), count}, tick.rock,
                            tick.scrolled().y,     {world.bullet_reach, world.bullet_reach},
                            world.bullet_body,     tick.rules.graze_range};
    move_and_cull(world.bullets.columns(), params, tick.scratch.batch, tick.scratch.bullets);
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
    tick.scratch.launches.clear();
}

[[gnu::flatten]] void remove_offscreen(Tick& tick) {
    remove_those_outside(tick.content, tick.world.shots, tick.scratch.shots.near_edge);
    remove_those_outside(tick.content, tick.world.bullets, tick.scratch.bullets.near_edge);
}

void spawn_bullets(Tick& tick) {
    Scratch& scratch = tick.scratch;
    for (const BulletSpawn& launch : scratch.launches) {
        const pattern::BulletRequest& shot = scratch.volley.shots[launch.shot];
        const Key bullet = spawn_bullet(tick, launch.position, shot.velocity, {shot.direction, launch.kind});
        if (!bullet || !shot.has_script()) continue;
        tick.world.scripts.push_back({bullet, launch.pattern, pattern::start_bullet(shot, scratch.volley)});
    }
    scratch.launches.clear();
    scratch.volley.clear();
}

}  // namespace starwake::sim
