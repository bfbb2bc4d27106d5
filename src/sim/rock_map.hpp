#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <memory>
#include <vector>

#include <starwake/content/stage.hpp>

namespace starwake::sim {

/// For each small cell of a stage, a distance within which there is no rock: in px, along the axis on which
/// it is greater. One look at it clears most shots and bullets of the exact test.
class RockMap {
public:
    static constexpr int cell_bits = 2;
    static constexpr int cell_size = 1 << cell_bits;

    /// It answers for places up to this far outside the field.
    static constexpr int margin = 64;
    static constexpr int columns = (field_width + 2 * margin) / cell_size + 2;

    /// Columns of px with no rock, from `left` up to but not including `right`.
    struct Gap {
        int left, right;

        /// What the two have in common.
        friend Gap operator&(Gap a, Gap b) { return {std::max(a.left, b.left), std::min(a.right, b.right)}; }
    };
    static constexpr int gap_rows = 16;

    /// A bit for each px across the map, set if there is rock at that x in one row of cells. Eight bytes can
    /// be read from any of them.
    using Outline = std::array<std::uint8_t, columns * cell_size / 8 + 8>;

    /// The part of the map that lies under the field and its margin. A cell can be read as the low byte of
    /// four.
    struct View {
        const std::uint8_t* cells = nullptr;  ///< null for a stage with no walls
        const Outline* outlines = nullptr;
        const Gap* gaps = nullptr;  ///< for each row, one that stays open for gap_rows
        Vec2 corner;                ///< of the first cell, in the field

        /// One that stays open from one y of the field to another. It may be empty, and need not be the
        /// widest.
        Gap gap_between(int top, int bottom) const;

        /// Closer than the cells can tell, for a small box. Never wrongly false.
        bool may_hold_rock(Box box) const {
            constexpr int row_shift = Fixed::fraction_bits + cell_bits;
            constexpr int rows_read = 6;
            const int x = box.centre.x.raw() - corner.x.raw();
            const int y = box.centre.y.raw() - corner.y.raw();
            const int left = (x - box.half_size.x.raw()) >> Fixed::fraction_bits;
            const int right = (x + box.half_size.x.raw()) >> Fixed::fraction_bits;
            const int top = (y - box.half_size.y.raw()) >> row_shift;
            const int bottom = (y + box.half_size.y.raw()) >> row_shift;
            const int room_across = left | (field_width + 2 * margin - right) | (56 - (right - left));
            const int room_along =
                top | ((field_height + 2 * margin) / cell_size - bottom) | (rows_read - 1 - (bottom - top));
            if ((room_across | room_along) < 0) return true;
            std::uint64_t rock = 0;
#pragma GCC unroll 6
            for (int row = 0; row < rows_read; ++row) {
                std::uint64_t word = 0;
                std::memcpy(&word, &outlines[std::min(top + row, bottom)][left >> 3], sizeof word);
                rock |= word;
            }
            return (rock >> (left & 7)) << (63 - (right - left)) != 0;
        }
    };

    /// Makes the map anew if the stage has other walls than in the last call.
    View view(const StageDef& stage, Walls walls);

private:
    void build();

    std::shared_ptr<const WallMask> mask_;  ///< held, so that no other mask can take its address
    bool repeats_ = false;
    std::vector<std::uint8_t> cells_;
    std::vector<Outline> outlines_;
    std::vector<Gap> gaps_;
};

}  // namespace starwake::sim
