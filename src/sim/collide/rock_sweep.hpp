#pragma once

#include <starwake/collision/pixel_sweep.hpp>
#include <starwake/sim/key.hpp>

#include "cull/wall_cache.hpp"

namespace starwake::sim {

/// The library's exact sweep, for a path so short that the rock under it fits one vector.
struct RockSweep {
    static constexpr int side = WallCache::strip_width;

    /// So many are taken through each step together, which lets the processor overlap them.
    static constexpr std::size_t batch = 64;

    RockSweep(Box moving, Vec2 motion, const WallCache::View& view, Slot moved)
        : exact{moving, motion, view.corner.x.wide(), view.corner.y.wide()}, slot{moved} {}

    /// Whether the path is that short, and on the map.
    bool fits() const {
        const auto room = [](detail::PixelRange pixels, int size) {
            return pixels.begin | (size - pixels.end) | (side + pixels.begin - pixels.end);
        };
        return (room(exact.columns(), WallCache::width) |
                room(exact.rows(), WallCache::view_rows << WallCache::row_bits)) >= 0;
    }

    /// Once the rock has been read.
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
    std::array<std::uint16_t, side> rock{};       ///< a bit for each swept pixel
    std::uint64_t first_rows = 0, last_rows = 0;  ///< of the runs of equal rows that have rock, as bits
};

}  // namespace starwake::sim
