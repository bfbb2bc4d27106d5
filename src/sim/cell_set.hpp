#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <starwake/collision/shapes.hpp>

namespace starwake::sim {

/// A set of 16 px cells. The grid repeats every 1,024 px, so it has a cell for any place, and places that are
/// far apart may share one.
class CellSet {
public:
    /// The cells under a box that is widened by `margin`.
    struct Patch {
        Patch(Box box, Vec2 margin) {
            const std::int64_t across = box.half_size.x.wide() + margin.x.wide();
            const std::int64_t along = box.half_size.y.wide() + margin.y.wide();
            const int left = cell_of(box.centre.x.wide() - across);
            const int more = std::min(cell_of(box.centre.x.wide() + across) - left, side - 1);
            columns = std::rotl((std::uint64_t{2} << more) - 1, left & (side - 1));
            top = cell_of(box.centre.y.wide() - along);
            bottom = std::min(cell_of(box.centre.y.wide() + along), top + side - 1);
        }

        /// May visit a row twice: most patches then take the same number of steps, which is predictable.
        template <typename Visit>
        void for_each_row(Visit visit) const {
            for (int first = top; first <= bottom; first += 4) {
#pragma GCC unroll 4
                for (int i = 0; i < 4; ++i) visit(std::min(first + i, bottom) & (side - 1));
            }
        }

        std::uint64_t columns = 0;
        int top = 0, bottom = 0;
    };

    void add(Vec2 place) {
        rows_[wrapped(place.y)] |= std::uint64_t{1} << wrapped(place.x);
    }
    bool has(Vec2 place) const {
        return ((rows_[wrapped(place.y)] >> wrapped(place.x)) & 1U) != 0;
    }

    void add(const Patch& patch) {
        patch.for_each_row([&](int row) { rows_[row] |= patch.columns; });
    }

    bool meets(const Patch& patch) const {
        std::uint64_t columns = 0;
        patch.for_each_row([&](int row) { columns |= rows_[row]; });
        return (columns & patch.columns) != 0;
    }

private:
    static constexpr int side = 64;

    static int cell_of(std::int64_t raw) {
        return static_cast<int>(raw >> (Fixed::fraction_bits + 4));
    }
    static int wrapped(Fixed place) {
        return cell_of(place.wide()) & (side - 1);
    }

    std::array<std::uint64_t, side> rows_{};
};

}  // namespace starwake::sim
