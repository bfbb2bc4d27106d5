#pragma once

#include <array>
#include <cstdint>

#include <starwake/sim/input.hpp>

#include "cull.hpp"

namespace starwake::sim {

/// What the vector code knows of one tick, in cells so coarse that a place is two bytes and the walls fit a
/// few registers. It speaks of the cell in which something ends the tick.
struct CoarseGrid {
    static constexpr int cell_bits = 2;
    static constexpr int band_bits = 2;  ///< A band is 4 cells tall.
    static constexpr int bands = WallCache::bands;

    /// Where cell 0 begins, in px.
    static constexpr int first_x = -WallCache::side_margin;
    static constexpr int first_y = -32;

    /// On either axis, whatever is off the chart counts as in this cell.
    static constexpr int far_cell = (bands << band_bits) - 1;

    /// The cells that are at most `more` on from `first`, counting round from 255 to 0.
    struct Cells {
        std::uint8_t first = 0, more = 0;
    };
    struct Area {
        Cells x, y;
    };

    CoarseGrid(const CullParams& params, Vec2 fastest);

    /// In each band, nothing from cell `left` to cell `right` has met rock or left by a side.
    alignas(16) std::array<std::uint8_t, bands> left{}, right{};
    Cells rows;                            ///< Nothing in them has left by the top or the bottom.
    std::array<Area, player_limit> zones;  ///< Nothing outside them has entered a ship's zone.
    std::size_t ships = 0;
};

}  // namespace starwake::sim
