// The colour-mask pass tests shots and bullets against rock. Hulls met the walls as they moved.

#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Gives the square that rock stops: round a bullet's hit circle, or at the leading end of a laser segment.
Box stopping_box(const BulletDef& kind, const Bullet& bullet, Vec2 centre) {
    if (!kind.laser) return {centre, {kind.radius, kind.radius}};
    const Vec2 half = scaled(kind.size, 1, 2);
    const Fixed side = std::min(half.x, half.y);
    return {centre + polar(bullet.direction, half.y - side), {side, side}};
}

/// `end_box` gives the box in which a slot ends the tick.
template <typename Data, typename EndBox>
void find_rock_hits(Tick& tick, const Pool<Data>& pool, SlotSpan candidates, Hit::Kind kind, EndBox end_box) {
    Scratch& scratch = tick.scratch;
    scratch.rock_queries.clear();
    scratch.rock_hits.clear();
    for_each_candidate(pool, candidates, [&](Slot slot) {
        // In the frame of the walls, everything else moves against the scroll.
        const Vec2 relative = pool.motion(slot) - tick.scrolled();
        const Box end = end_box(slot);
        scratch.rock_queries.push_back({slot, {end.centre - relative, end.half_size}, relative});
    });
    tick.culler.sweep_rock(tick, scratch.rock_queries, scratch.rock_hits);
    for (const RockHit& hit : scratch.rock_hits) scratch.hits.push_back({hit.moment, kind, hit.slot, 0});
}

}  // namespace

[[gnu::flatten]] void run_wall_pass(Tick& tick) {
    const World& world = tick.world;
    find_rock_hits(tick, world.shots, tick.shot_candidates.near_rock, Hit::Kind::shot_wall,
                   [&](Slot slot) { return shot_box(world, tick.content, slot); });
    find_rock_hits(
        tick, world.bullets, tick.bullet_candidates.near_rock, Hit::Kind::bullet_wall, [&](Slot slot) {
            const Bullet& bullet = world.bullets[slot];
            return stopping_box(tick.content.bullets[bullet.kind], bullet, world.bullets.position(slot));
        });
}

}  // namespace starwake::sim
