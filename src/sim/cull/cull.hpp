#pragma once
// Picks out the few shots and bullets that the exact tests need to see. Vector code moves them all and marks
// some by the chart; a closer look then clears most of those. It may pick too many, but never too few.

#include <span>
#include <vector>

#include <starwake/sim/pool.hpp>

#include "wall_cache.hpp"

namespace starwake::sim {

/// Shots, bullets and monsters go once their box lies wholly further than this outside the field.
inline constexpr int exit_margin = 10;

/// No kernel takes more 32-bit numbers than this at a time.
inline constexpr std::size_t most_lanes = 8;

/// Slots in rising order, at the start of a buffer that has room for a whole pool and one vector more.
struct SlotList {
    std::vector<Slot> buffer;
    std::size_t count = 0;

    void reserve(std::size_t slots) { buffer.reserve(slots + most_lanes); }
    void clear_for(std::size_t slots) {
        if (buffer.size() < slots + most_lanes) buffer.resize(slots + most_lanes);
        count = 0;
    }
    const Slot* begin() const { return buffer.data(); }
    const Slot* end() const { return buffer.data() + count; }
};

struct CullParams {
    std::span<const Circle> ship_zones;
    WallCache::View rock;
    Fixed scrolled;     ///< how far the rock moved down in this tick
    Vec2 reach;         ///< nothing extends further from its centre
    Fixed body;         ///< nothing has a smaller half size
    Fixed graze_range;  ///< how far a zone extends beyond where the core can be hit
};

/// Of the living.
struct Candidates {
    SlotList near_edge;  ///< it may be wholly beyond the exit margin
    SlotList near_ship;  ///< the centre's path may have entered a ship's zone
    SlotList near_core;  ///< the same, for the zone without the graze range
    SlotList near_rock;
};

/// The slots are scattered over a pool that may be larger than the caches, so each is fetched ahead of its
/// turn.
template <typename Data, typename Visit>
void for_each_listed(const Pool<Data>& pool, const SlotList& list, Visit visit) {
    constexpr std::size_t ahead = 16;
    for (std::size_t i = 0; i != std::min(ahead, list.count); ++i) pool.prefetch(list.buffer[i]);
    for (std::size_t i = 0; i != list.count; ++i) {
        if (i + ahead < list.count) pool.prefetch(list.buffer[i + ahead]);
        visit(list.buffer[i]);
    }
}

class CellSet;
struct CandidateBatch;

/// Moves everything in the columns by its motion, on the widest vectors that the processor has.
void move_and_cull(Columns& columns, const CullParams& params, CandidateBatch& batch, Candidates& candidates);

/// Lists the living whose path has its middle in one of the cells.
void list_in_cells(const Columns& columns, const CellSet& cells, SlotList& list);

}  // namespace starwake::sim
