#pragma once
// The fast culler's SIMD kernels, and what they take and give.

#include <span>
#include <vector>

#include "cull.hpp"
#include "field_exit.hpp"
#include "wall_cache.hpp"

namespace starwake::sim {

/// No kernel takes more 32-bit numbers than this at a time.
inline constexpr std::size_t most_lanes = 8;

/// Holds slots in rising order, at the start of a buffer that has room for a whole pool and one vector more.
struct SlotList {
    std::vector<Slot> buffer;
    std::size_t count = 0;

    void reserve(std::size_t slots) { buffer.reserve(slots + most_lanes); }
    void clear_for(std::size_t slots) {
        if (buffer.size() < slots + most_lanes) buffer.resize(slots + most_lanes);
        count = 0;
    }
    SlotSpan slots() const { return {buffer.data(), count}; }
};

/// Owns the memory behind Candidates.
struct CandidateLists {
    SlotList near_edge, near_rock, near_ship, near_core;

    std::array<SlotList*, 4> all() { return {&near_edge, &near_rock, &near_ship, &near_core}; }
};

struct CullParams {
    std::span<const Circle> ship_zones;  ///< A bullet whose centre stays outside these grazes no ship.
    WallCache::View rock;
    Fixed scrolled;       ///< The rock moved down this far in the tick.
    Vec2 reach;           ///< Nothing extends further from its centre.
    Fixed min_half_size;  ///< Nothing is smaller on either axis.
    Fixed graze_range;    ///< A zone extends this far beyond where the core can be hit.
};

class CellSet;
struct CandidateBatch;
struct CoarseGrid;
struct RockSweep;

/// Moves up to CandidateBatch::blocks_at_once blocks from `first` on, and adds to the batch whatever the grid
/// cannot rule out. The batch must hold fewer than CandidateBatch::enough.
void cull_coarse(Columns& columns, std::size_t first, const CoarseGrid& grid, CandidateBatch& batch);

/// Appends each member of the batch to the lists that it belongs in, if any.
void cull_fine(const CandidateBatch& batch, const CullParams& params, Vec2 fastest, CandidateLists& lists);

/// Lists the living slots whose path has its middle in one of the cells.
void list_in_cells(const Columns& columns, const CellSet& cells, SlotList& list);

/// A zone covers the whole px from its corner to that plus its size, both included. The numbers wrap at 2^16,
/// and each stands in both halves of its word, because spreading a word over a vector costs less than
/// spreading half of one.
struct Zone {
    std::uint32_t left, top, width, height;
};

/// Lists the living slots whose path has its middle in one of the zones.
void list_in_zones(const Columns& columns, std::span<const Zone> zones, SlotList& list);

/// Runs sweeps that all fit(), and appends their hits.
void run_rock_sweeps(const WallCache::View& rock, std::span<RockSweep> sweeps, std::vector<RockHit>& hits);

}  // namespace starwake::sim
