#pragma once

#include <starwake/collision/pixel_sweep.hpp>
#include <starwake/sim/key.hpp>

#include "wall_cache.hpp"

namespace starwake::sim {

/// Runs the library's exact sweep, for a path so short that the rock under it fits one vector.
struct RockSweep {
    static constexpr int side = WallCache::strip_width;

    /// This many are taken through each step together, which lets the processor overlap them.
    static constexpr std::size_t batch = 64;

    RockSweep(Box moving, Vec2 motion, const WallCache::View& view, Slot moved)
        : exact{moving, motion, view.corner.x.wide(), view.corner.y.wide()}, slot{moved} {}

    /// Says whether the path is that short, and lies within the wall cache.
    bool fits() const {
        const auto capacity = [](detail::PixelRange pixels, int size) {
            return pixels.begin | (size - pixels.end) | (side + pixels.begin - pixels.end);
        };
        return (capacity(exact.columns(), WallCache::width) |
                capacity(exact.rows(), WallCache::view_rows << WallCache::row_bits)) >= 0;
    }

    /// Hands the rock to the exact sweep. `rock`, `first_rows` and `last_rows` must have been filled in.
    void add_runs() {
        const int x = exact.columns().begin, y = exact.rows().begin;
        for (std::uint64_t firsts = first_rows, lasts = last_rows; lasts != 0;
             firsts &= firsts - 1, lasts &= lasts - 1) {
            const int first = std::countr_zero(firsts);
            exact.add(rock[first], x, y + first, y + std::countr_zero(lasts));
        }
    }

    detail::PixelSweep exact;
    Slot slot;
    std::array<std::uint16_t, side> rock{};  ///< Each swept pixel has a bit.
    /// These bits mark where each run of equal rows with rock starts and ends.
    std::uint64_t first_rows = 0, last_rows = 0;
};

}  // namespace starwake::sim
