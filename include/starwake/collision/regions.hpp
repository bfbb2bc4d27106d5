#pragma once
// This file finds which open places are connected. This is not part of the library's interface.

#include <starwake/collision/bit_grid.hpp>

namespace starwake::detail {

/// This holds the connected regions of rows of bits, found by joining the runs of set bits in neighbouring
/// rows.
class Regions {
public:
    struct Run {
        int row, begin, end;
        std::size_t parent;
        std::int64_t room;  ///< The root run holds the area of the whole region.
    };

    /// Has room for a screenful from the start.
    Regions();

    /// Drops every row, and keeps the memory.
    void clear();

    /// Adds a row below the last. Each of its set bits adds `room` to the area of its region.
    void add_row(ConstBitRow open, int width, int room = 1);

    /// They run from the top down, and then from left to right.
    std::span<const Run> runs() const { return runs_; }

    /// Says whether the run's region neither reaches the first row nor has an eighth of the largest area.
    bool is_pocket(const Run& run);

private:
    void join_rows(std::size_t upper, std::size_t lower);
    void join(std::size_t a, std::size_t b);
    std::size_t root_of(std::size_t run);

    std::vector<Run> runs_;
    std::size_t last_row_start_ = 0;
    int rows_ = 0;
    std::int64_t largest_ = 0;
};

}  // namespace starwake::detail
