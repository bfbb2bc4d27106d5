#pragma once
// This file holds the only ways in which a mask's pixels change, so that its tiles always sum them up.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "masks/bands.hpp"

namespace starwake::detail {

/// This says whether painting uses AVX-512, as it does wherever the processor has it. Tests clear it, to try
/// the plain code too.
extern bool paints_with_avx512;

class Painter {
public:
    Painter(Mask& mask, bool solid, const Mask* only = nullptr) : mask_{mask}, solid_{solid}, only_{only} {
        if (only) require_same_size(mask, *only);
    }

    /// This carves the mask, and the same pixels of `covers`, which have its size and all its solid pixels.
    Painter(Mask& mask, std::span<Mask> covers) : mask_{mask}, covers_{covers} {}

    // These return how many pixels changed. `left` and `top` are the mask's corner, in raw units.
    std::int64_t paint(const Box& box, std::int64_t left, std::int64_t top) const;
    std::int64_t paint(const Circle& circle, std::int64_t left, std::int64_t top) const;
    std::int64_t paint(const Capsule& capsule, std::int64_t left, std::int64_t top) const;
    std::int64_t paint(PlacedMask stamp, std::int64_t left, std::int64_t top) const;

    /// Paints columns of one row, which are in the mask, taking no notice of `only` or the covers.
    void paint_row(int y, PixelRange columns) const;

    /// Paints each pixel for which `test(x, y)` holds.
    template <class Test>
    void paint_where(Test test) const {
        std::array<std::uint64_t, Band::rows> bits{};
        for (int top = 0; top < mask_.height(); top += Band::rows) {
            for (int left = 0; left < mask_.width(); left += 64) {
                const int width = std::min(mask_.width() - left, 64);
                const int height = std::min(mask_.height() - top, Band::rows);
                for (int y = 0; y != height; ++y) {
                    std::uint64_t row = 0;
                    for (int x = 0; x != width; ++x) row |= std::uint64_t{test(left + x, top + y)} << x;
                    bits[y] = row;
                }
                paint_tile(bits, left, top);
            }
        }
    }

    // The rest is for the code that presses shapes into bands.
    Mask& mask() const { return mask_; }
    bool solid() const { return solid_; }
    const Mask* only() const { return only_; }
    std::span<Mask> covers() const { return covers_; }

    static Band* own_band(Mask& mask, std::size_t index) { return mask.own_band(index); }
    static Band& band_to_paint(Mask& mask, std::size_t index) {
        Band* own = mask.own_band(index);
        return own ? *own : mask.band_to_paint(index);
    }

    void count(std::int64_t changed) const {
        mask_.count_ += solid_ ? changed : -changed;
        for (Mask& cover : covers_) cover.count_ -= changed;
    }

private:
    static void require_same_size(const Mask& mask, const Mask& only);
    void paint_tile(const std::array<std::uint64_t, Band::rows>& bits, int left, int top) const;

    Mask& mask_;
    bool solid_ = false;
    const Mask* only_ = nullptr;
    std::span<Mask> covers_;
};

/// Sums up the row of a tile's cells that starts at row `top`, from the OR and the AND of its eight words.
inline void sum_up_cells(Tile& tile, int top, std::uint64_t any, std::uint64_t all) {
    const auto clear_bytes = [top](std::uint64_t word) {
        constexpr std::uint64_t low_seven = 0x7F * low_bit_of_each_byte,
                                gather_high_bits = 0x0002040810204081;
        return (~(((word & low_seven) + low_seven) | word | low_seven) * gather_high_bits) >> 56 << top;
    };
    const std::uint64_t cells = std::uint64_t{0xFF} << top;
    tile = {(tile.any | cells) & ~clear_bytes(any), (tile.all & ~cells) | clear_bytes(~all)};
}

}  // namespace starwake::detail
