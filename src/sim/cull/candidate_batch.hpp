#pragma once
// The two vector stages of move_and_cull(), and what passes between them.

#include <array>

#include "coarse_grid.hpp"

namespace starwake::sim {

/// Copies of those that the chart could not clear, side by side so that they fill vectors.
struct CandidateBatch {
    /// So few are moved at a time that they are still in the nearest cache when some are copied.
    static constexpr std::size_t blocks_at_once = 16;

    /// They are looked at once there are this many, which keeps the rock map in that cache too.
    static constexpr std::size_t enough = 1024;

    static constexpr std::size_t room = enough + blocks_at_once * Columns::block;

    alignas(64) std::array<Vec2, room> positions{}, motions{};
    std::array<Slot, room + most_lanes> slots{};
    std::size_t count = 0;
};

/// Moves at most CandidateBatch::blocks_at_once blocks from `first` on, and adds to fewer than enough
/// suspects.
void cull_coarse(Columns& columns, std::size_t first, const CoarseGrid& grid, CandidateBatch& batch);

/// Adds the suspects to the lists that they belong in.
void cull_fine(const CandidateBatch& batch, const CullParams& params, Vec2 fastest, Candidates& candidates);

}  // namespace starwake::sim
