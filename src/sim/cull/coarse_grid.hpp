#pragma once

#include <array>
#include <cstdint>

#include <starwake/sim/input.hpp>

#include "kernels.hpp"

namespace starwake::sim {

/// The grid holds one tick's safe areas, in cells so coarse that a position is two bytes and the walls fit a
/// few registers. An entity is looked up by the cell in which it ends the tick.
struct CoarseGrid {
    static constexpr int cell_bits = 2;
    static constexpr int band_bits = 2;  ///< A band is 4 cells tall.
    static constexpr int bands = WallCache::bands;

    /// Cell 0 begins at these px.
    static constexpr int first_x = -WallCache::side_margin;
    static constexpr int first_y = -32;

    /// On either axis, whatever is off the grid counts as in this cell.
    static constexpr int far_cell = (bands << band_bits) - 1;

    /// Holds the cells that are at most `more` on from `first`, counting round from 255 to 0.
    struct CellRange {
        std::uint8_t first = 0, more = 0;
    };
    struct CellRect {
        CellRange x, y;
    };

    CoarseGrid(const CullParams& params, Vec2 fastest);

    /// In each band, nothing from cell `left` to cell `right` has met rock or left by a side.
    alignas(16) std::array<std::uint8_t, bands> left{}, right{};
    CellRange rows;                            ///< Nothing in them has left by the top or the bottom.
    std::array<CellRect, player_limit> zones;  ///< Nothing outside them has entered a ship's zone.
    std::size_t ships = 0;
};

}  // namespace starwake::sim
