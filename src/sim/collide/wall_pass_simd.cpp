// The colour-mask pass: shots and bullets against rock. Hulls met the walls as they moved.

#include <starwake/math/trig.hpp>

#include "cull/instruction_sets.hpp"
#include "systems.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/wall_pass_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "cull/motion_lanes_simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {

using Rows = hn::CappedTag<std::uint16_t, RockSweep::side>;

/// Copies the rock under a sweep that fits, and finds its runs.
HWY_INLINE void read_rock(const WallCache::View& view, RockSweep& sweep) {
    const Rows d;
    const detail::PixelRange columns = sweep.exact.columns(), rows = sweep.exact.rows();
    const int strip = columns.begin >> WallCache::strip_bits;
    const int shift = columns.begin & (RockSweep::side - 1);
    const std::uint16_t* left = view.pixels(strip) + rows.begin;
    const std::uint16_t* right = view.pixels(strip + 1) + rows.begin;
    const auto swept = hn::Set(d, static_cast<std::uint16_t>((1U << (columns.end - columns.begin)) - 1));
    const auto rows_from = [&](std::size_t row) HWY_ATTR {
        const auto low = hn::ShiftRightSame(hn::LoadU(d, left + row), shift);
        const auto high = hn::ShiftLeft<1>(hn::LoadU(d, right + row));
        return hn::And(hn::Or(low, hn::ShiftLeftSame(high, RockSweep::side - 1 - shift)), swept);
    };
    std::uint64_t empty = 0, like_next = 0;
    for (std::size_t row = 0; row != RockSweep::side; row += hn::Lanes(d)) {
        const auto pixels = rows_from(row);
        hn::StoreU(pixels, d, &sweep.rock[row]);
        empty |= bits_of(d, hn::Eq(pixels, hn::Zero(d))) << row;
        like_next |= bits_of(d, hn::Eq(pixels, rows_from(row + 1))) << row;
    }
    const std::uint64_t all_rows = (1U << (rows.end - rows.begin)) - 1;
    like_next &= all_rows >> 1U;
    sweep.first_rows = all_rows & ~empty & ~(like_next << 1U);
    sweep.last_rows = all_rows & ~empty & ~like_next;
}

/// The square that rock stops: round a bullet's hit circle, or at the leading end of a laser segment.
Box stopping_box(const BulletDef& kind, const Bullet& bullet, Vec2 centre) {
    if (!kind.laser) return {centre, {kind.radius, kind.radius}};
    const Vec2 half = scaled(kind.size, 1, 2);
    const Fixed side = std::min(half.x, half.y);
    return {centre + polar(bullet.direction, half.y - side), {side, side}};
}

HWY_NOINLINE HWY_FLATTEN void finish_sweeps(Tick& tick, Hit::Kind kind) {
    std::vector<RockSweep>& sweeps = tick.scratch.rock_sweeps;
    for (RockSweep& sweep : sweeps) read_rock(tick.rock, sweep);
    for (RockSweep& sweep : sweeps) sweep.add_runs();
    for (const RockSweep& sweep : sweeps) {
        if (const auto entry = sweep.exact.first_entry())
            tick.scratch.hits.push_back({entry->contact().moment, kind, sweep.slot, 0});
    }
    sweeps.clear();
}

/// `box` is where it ends the tick. In the frame of the walls, everything else moves against the scroll.
void sweep_rock(Tick& tick, Hit::Kind kind, Slot slot, Box box, Vec2 motion) {
    const Vec2 relative = motion - tick.scrolled();
    const Box start{box.centre - relative, box.half_size};
    std::vector<RockSweep>& sweeps = tick.scratch.rock_sweeps;
    if (sweeps.size() == RockSweep::batch) finish_sweeps(tick, kind);
    if (sweeps.emplace_back(start, relative, tick.rock, slot).fits()) return;
    sweeps.pop_back();
    if (const auto contact = first_contact(start, relative, tick.walls, Solid::rock))
        tick.scratch.hits.push_back({contact->moment, kind, slot, 0});
}

HWY_FLATTEN void run_wall_pass_lanes(Tick& tick) {
    const World& world = tick.world;
    for (const Slot slot : tick.scratch.shots.near_rock) {
        sweep_rock(tick, Hit::Kind::shot_wall, slot, shot_box(world, tick.content, slot),
                   world.shots.motion(slot));
    }
    finish_sweeps(tick, Hit::Kind::shot_wall);
    for_each_listed(world.bullets, tick.scratch.bullets.near_rock, [&](Slot slot) HWY_ATTR {
        const Bullet& bullet = world.bullets[slot];
        const Box box = stopping_box(tick.content.bullets[bullet.kind], bullet, world.bullets.position(slot));
        sweep_rock(tick, Hit::Kind::bullet_wall, slot, box, world.bullets.motion(slot));
    });
    finish_sweeps(tick, Hit::Kind::bullet_wall);
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(run_wall_pass_lanes);

void run_wall_pass(Tick& tick) {
    HWY_DYNAMIC_DISPATCH(run_wall_pass_lanes)(tick);
}

}  // namespace starwake::sim
#endif
