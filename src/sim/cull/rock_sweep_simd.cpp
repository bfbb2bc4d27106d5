// Feeds the collision library's exact sweep with rock from the wall cache, a vector at a time.

#include "instruction_sets.hpp"
#include "kernels.hpp"
#include "rock_sweep.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cull/rock_sweep_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "motion_lanes_simd.hpp"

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

HWY_FLATTEN void run_rock_sweeps_lanes(const WallCache::View& rock, std::span<RockSweep> sweeps,
                                       std::vector<RockHit>& hits) {
    for (RockSweep& sweep : sweeps) read_rock(rock, sweep);
    for (RockSweep& sweep : sweeps) sweep.add_runs();
    for (const RockSweep& sweep : sweeps) {
        if (const auto entry = sweep.exact.first_entry())
            hits.push_back({entry->contact().moment, sweep.slot});
    }
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(run_rock_sweeps_lanes);

void run_rock_sweeps(const WallCache::View& rock, std::span<RockSweep> sweeps, std::vector<RockHit>& hits) {
    HWY_DYNAMIC_DISPATCH(run_rock_sweeps_lanes)(rock, sweeps, hits);
}

}  // namespace starwake::sim
#endif
