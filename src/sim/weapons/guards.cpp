// A guard is a shot that cancels or reflects the bullets that it meets. It is not spent by them.

#include <starwake/math/trig.hpp>

#include "collide/path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// One living guard is enough to stop a bullet, so a clump of them is not tried in full.
constexpr int guards_per_bullet = 8;

std::optional<Contact> meet_guard(const Tick& tick, Slot shot, Slot slot) {
    const World& world = tick.world;
    const BulletDef& kind = tick.content.bullets[world.bullets[slot].kind];
    const Box guard{world.shots.origin(shot), shot_box(world, tick.content, shot).half_size};
    const Vec2 motion = world.bullets.motion(slot) - world.shots.motion(shot);
    const Vec2 origin = world.bullets.origin(slot);
    if (!kind.is_laser()) return first_touch(Circle{origin, kind.radius}, motion, guard);
    const Vec2 half = scaled(kind.size, 1, 2);
    const Vec2 along = polar(world.bullets[slot].direction, std::max(half.y - half.x, Fixed{}));
    return first_touch(Capsule{origin - along, origin + along, half.x}, motion, guard);
}

}  // namespace

void run_guard_pass(Tick& tick) {
    const World& world = tick.world;
    WeaponLists& lists = tick.scratch.weapons;
    if (lists.guards.empty() || world.bullets.size() == 0) return;
    std::erase_if(lists.guards, [&](Slot shot) { return !world.shots.alive(shot); });
    lists.guard_bounds.clear();
    for (const Slot shot : lists.guards)
        lists.guard_bounds.push_back(
            path_bounds(world.shots, shot, shot_box(world, tick.content, shot).half_size));
    lists.guard_phase.assign(lists.guard_bounds);
    const Fixed reach = world.bullet_bounds.max_reach;
    for (const Slot bullet : world.bullets.slots()) {
        int met = 0;
        lists.guard_phase.for_each_touching(
            path_bounds(world.bullets, bullet, {reach, reach}), [&](std::uint32_t index) {
                const auto contact = meet_guard(tick, lists.guards[index], bullet);
                if (!contact) return true;
                tick.scratch.hits.push_back(
                    {contact->moment, Hit::Kind::shot_bullet, lists.guards[index], bullet});
                return ++met < guards_per_bullet;
            });
    }
}

void apply_guard_hit(Tick& tick, const Hit& hit) {
    Pool<Bullet>& bullets = tick.world.bullets;
    if (!tick.world.shots.alive(hit.first) || !bullets.alive(hit.second)) return;
    const Shot& shot = tick.world.shots[hit.first];
    const Bullet& bullet = bullets[hit.second];
    const BulletId reflected = tick.content.bullets[shot.kind].reflects;
    const Vec2 position = bullets.origin(hit.second) + hit.moment.of(bullets.motion(hit.second));
    tick.emit({reflected ? EventType::bullet_reflected : EventType::bullet_cancelled, position,
               bullet.kind.index, shot.player});
    if (reflected)
        tick.scratch.weapons.reflections.push_back(
            {reflected, shot.player, position, bullet.direction + half_turn});
    bullets.remove(hit.second);
}

void spawn_reflections(Tick& tick) {
    for (const auto& [kind, player, position, direction] : tick.scratch.weapons.reflections)
        spawn_shot(tick, kind, player, position, polar(direction, tick.content.bullets[kind].speed),
                   direction);
    tick.scratch.weapons.reflections.clear();
}

}  // namespace starwake::sim
