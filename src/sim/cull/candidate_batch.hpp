#pragma once

#include <array>

#include "coarse_grid.hpp"

namespace starwake::sim {

/// Holds copies of the entities that the grid could not rule out, side by side so that they fill vectors.
struct CandidateBatch {
    /// Only this many blocks are moved at a time, so that they are still in the CPU's first cache when some
    /// are copied.
    static constexpr std::size_t blocks_at_once = 16;

    /// The fine stage runs once there are this many, which leaves room in the CPU's cache for the walls.
    static constexpr std::size_t full_count = 1024;

    static constexpr std::size_t capacity = full_count + blocks_at_once * Columns::block;

    alignas(64) std::array<Vec2, capacity> positions{}, motions{};
    std::array<Slot, capacity + most_lanes> slots{};
    std::size_t count = 0;
};

}  // namespace starwake::sim
