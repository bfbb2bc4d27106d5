// The colour-mask pass: shots and bullets against rock. Hulls met the walls as they moved.

#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// The square that rock stops: round a bullet's hit circle, or at the leading end of a laser segment.
Box stopping_box(const BulletDef& kind, const Bullet& bullet, Vec2 centre) {
    if (!kind.laser) return {centre, {kind.radius, kind.radius}};
    const Vec2 half = scaled(kind.size, 1, 2);
    const Fixed side = std::min(half.x, half.y);
    return {centre + polar(bullet.direction, half.y - side), {side, side}};
}

/// `box` is where it ends the tick. In the frame of the walls, everything else moves against the scroll.
void sweep_rock(Tick& tick, Meeting::Kind kind, Slot slot, Box box, Vec2 motion) {
    const Vec2 relative = motion - tick.scrolled();
    const auto contact =
        first_contact({box.centre - relative, box.half_size}, relative, tick.walls, Solid::rock);
    if (contact) tick.scratch.meetings.push_back({contact->moment, kind, slot, 0});
}

}  // namespace

[[gnu::flatten]] void run_wall_pass(Tick& tick) {
    const World& world = tick.world;
    for (const Slot slot : tick.scratch.shots.near_rock) {
        sweep_rock(tick, Meeting::Kind::shot_wall, slot, shot_box(world, tick.content, slot),
                   world.shots.motion(slot));
    }
    for_each_listed(world.bullets, tick.scratch.bullets.near_rock, [&](Slot slot) {
        const Bullet& bullet = world.bullets[slot];
        const Box box = stopping_box(tick.content.bullets[bullet.kind], bullet, world.bullets.position(slot));
        sweep_rock(tick, Meeting::Kind::bullet_wall, slot, box, world.bullets.motion(slot));
    });
}

}  // namespace starwake::sim
