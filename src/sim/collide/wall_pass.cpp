// The colour-mask pass tests shots and bullets against rock. Hulls met the walls as they moved.

#include <starwake/collision/pixel_sweep.hpp>

#include "path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// `end_box` gives the box in which a slot ends the tick.
template <typename Data, typename EndBox>
void sweep_stage_rock(Tick& tick, const Pool<Data>& pool, SlotSpan candidates, Hit::Kind kind,
                      EndBox end_box) {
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

/// This covers the rock that culling's cache does not know: what monsters carry, and what has been added.
template <typename Data, typename EndBox>
void sweep_other_rock(Tick& tick, const Pool<Data>& pool, Vec2 reach, Hit::Kind kind, EndBox end_box) {
    Scratch& scratch = tick.scratch;
    for (const Slot slot : tick.culler.find_near_zones(pool.columns(), scratch.wall_bounds, reach)) {
        const Box end = end_box(slot);
        const Vec2 motion = pool.motion(slot);
        scratch.wall_index.for_each_touching(
            path_bounds(end.centre, motion, end.half_size), [&](std::uint32_t index) {
                const MovingWalls& walls = scratch.walls[index];
                const Vec2 relative = motion - walls.motion;
                const std::int32_t moment = detail::raw_moment_of_contact(
                    {end.centre - relative, end.half_size}, relative, walls.plane(Solid::rock));
                if (moment >= 0) scratch.hits.push_back({Moment::from_raw(moment), kind, slot, index});
                return true;
            });
    }
}

}  // namespace

[[gnu::flatten]] void run_wall_pass(Tick& tick) {
    const World& world = tick.world;
    Scratch& scratch = tick.scratch;
    const auto shot = [&](Slot slot) { return shot_box(world, tick.content, slot); };
    const auto bullet = [&](Slot slot) { return stopping_box(world, tick.content, slot); };
    sweep_stage_rock(tick, world.shots, tick.shot_candidates.near_rock, Hit::Kind::shot_wall, shot);
    sweep_stage_rock(tick, world.bullets, tick.bullet_candidates.near_rock, Hit::Kind::bullet_wall, bullet);
    if (scratch.wall_bounds.empty()) return;
    scratch.wall_index.assign(scratch.wall_bounds);
    const Fixed reach = world.bullet_bounds.max_reach;
    sweep_other_rock(tick, world.shots, tick.largest_shot, Hit::Kind::shot_wall, shot);
    sweep_other_rock(tick, world.bullets, {reach, reach}, Hit::Kind::bullet_wall, bullet);
}

}  // namespace starwake::sim
