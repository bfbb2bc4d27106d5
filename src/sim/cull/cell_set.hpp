#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <starwake/collision/shapes.hpp>

namespace starwake::sim {

/// Holds a set of 8 px cells. It has a cell for any position: the columns repeat every 512 px, and the first
/// and last rows stand for all that is above and below.
class CellSet {
public:
    static constexpr int cell_shift = Fixed::fraction_bits + 3;
    static constexpr int first_row = -4, last_row = 91;

    /// A patch has at least this many rows, so that most take the same steps, which is predictable.
    static constexpr int least_rows = 6;

    /// A patch covers at least the cells under a box that is widened by `margin`.
    struct Patch {
        Patch() = default;
        Patch(Box box, Vec2 margin) {
            const std::int32_t across = box.half_size.x.raw() + margin.x.raw();
            const std::int32_t along = box.half_size.y.raw() + margin.y.raw();
            const int left = (box.centre.x.raw() - across) >> cell_shift;
            const int more = std::min(((box.centre.x.raw() + across) >> cell_shift) - left, 63);
            columns = std::rotl((std::uint64_t{2} << more) - 1, left & 63);
            top = row_of(box.centre.y.raw() - along);
            more_rows = (along >> (cell_shift - 1)) + 1;
        }

        std::uint64_t columns = 0;
        int top = 0, more_rows = 0;
    };

    void add(Vec2 position) {
        rows_[row_of(position.y.raw())] |= std::uint64_t{1} << ((position.x.raw() >> cell_shift) & 63);
    }

    void add(Patch patch) {
        for_each_row(*this, patch, [&](std::uint64_t& row) { row |= patch.columns; });
    }

    bool overlaps(Patch patch) const {
        std::uint64_t columns = 0;
        for_each_row(*this, patch, [&](std::uint64_t row) { columns |= row; });
        return (columns & patch.columns) != 0;
    }

    /// Gives a word for each row from first_row on, with a bit for each column.
    const std::uint64_t* rows() const { return rows_.data(); }

private:
    static int row_of(std::int32_t raw) {
        return std::clamp(raw >> cell_shift, first_row, last_row) - first_row;
    }

    template <typename Self, typename Visit>
    static void for_each_row(Self& self, Patch patch, Visit visit) {
        auto* row = &self.rows_[patch.top];
        for (int i = 0; i != least_rows; ++i) visit(row[i]);
        if (patch.more_rows < least_rows) [[likely]]
            return;
        for (int i = least_rows; i <= std::min(patch.more_rows, last_row - first_row - patch.top); ++i)
            visit(row[i]);
    }

    std::array<std::uint64_t, last_row - first_row + least_rows> rows_{};
};

}  // namespace starwake::sim
