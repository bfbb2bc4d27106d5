#pragma once
// This file reads the rows of one mask on the pixel grid of another.

#include <cstdint>

#include "masks/bands.hpp"

namespace starwake::detail {

/// A Window reads the 64 columns from `left` of rows that have `words` words, and some of those columns. What
/// the rows lack is free.
class Window {
public:
    Window(int left, std::size_t words) : shift_{left & 63} {
        const int low = left >> 6, last = static_cast<int>(words) - 1;
        // A word that the rows lack is read as their nearest, and masked away.
        from_low_ = (all_bits << shift_) * (low >= 0);
        from_high_ = ~(all_bits << shift_) * (low < last);
        low_word_ = std::max(low, 0);
        high_word_ = std::min(low + 1, last);
    }

    std::uint64_t of(MaskRow row) const {
        return std::rotr((row[low_word_] & from_low_) | (row[high_word_] & from_high_), shift_);
    }

private:
    int shift_;
    std::uint64_t from_low_, from_high_;
    std::size_t low_word_, high_word_;
};

/// Calls `visit(y, row)` for some of a mask's rows until it returns true, and says whether it did.
template <class Visit>
bool any_row(const Mask& mask, PixelRange rows, Visit visit) {
    for (int y = rows.begin; y < rows.end;) {
        const Band& band = mask.band(y >> 6);
        for (const int end = std::min(next_word_start(y), rows.end); y != end; ++y)
            if (visit(y, band.row(y & 63))) return true;
    }
    return false;
}

/// Calls `visit(x, y)` for each pixel of the area until it returns true, and says whether it did.
template <class Visit>
bool any_pixel(Area area, Visit visit) {
    for (int y = area.rows.begin; y != area.rows.end; ++y) {
        for (int x = area.columns.begin; x != area.columns.end; ++x)
            if (visit(x, y)) return true;
    }
    return false;
}

}  // namespace starwake::detail
