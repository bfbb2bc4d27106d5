#pragma once
// This file reads one mask on the pixel grid of another.

#include <cstdint>

#include "masks/bands.hpp"

namespace starwake::detail {

class Overlay {
public:
    /// The mask's pixel 0, 0 covers the grid's `columns` and `rows`, which are one or two of each.
    Overlay(const Mask& mask, PixelRange columns, PixelRange rows) : mask_{mask}, first_{columns, rows} {}

    Area area() const {
        return {{first_.columns.begin, first_.columns.end + mask_.width() - 1},
                {first_.rows.begin, first_.rows.end + mask_.height() - 1}};
    }

    /// Calls `visit(y, bits)` with what the mask covers of the 64 columns from `left` in each of the grid's
    /// `rows`, until it returns true, and says whether it did. A row may come several times, or not at all.
    template <class Visit>
    bool any_row(int left, PixelRange rows, Visit visit) const {
        for (int y = first_.rows.begin; y != first_.rows.end; ++y) {
            for (int x = first_.columns.begin; x != first_.columns.end; ++x)
                if (any_own_row(left - x, shifted(rows, -y), y, visit)) return true;
        }
        return false;
    }

private:
    template <class Visit>
    bool any_own_row(int left, PixelRange rows, int offset, Visit& visit) const {
        rows = shared_part(rows, {0, mask_.height()});
        const auto words = static_cast<unsigned>(words_for(mask_.width()));
        const auto low = static_cast<unsigned>(left >> 6), high = low + 1;
        const int shift = left & 63;
        // A word that the mask lacks is read as its first, and masked away.
        const std::uint64_t from_low = (all_bits << shift) * (low < words);
        const std::uint64_t from_high = ~(all_bits << shift) * (high < words);
        const std::size_t low_word = low * (low < words), high_word = high * (high < words);
        for (int y = rows.begin; y < rows.end;) {
            const Band& band = mask_.band(y >> 6);
            for (const int end = std::min(next_word_start(y), rows.end); y != end; ++y) {
                const std::uint64_t* row = band.row(y & 63);
                if (visit(y + offset,
                          std::rotr((row[low_word] & from_low) | (row[high_word] & from_high), shift)))
                    return true;
            }
        }
        return false;
    }

    const Mask& mask_;
    Area first_;
};

}  // namespace starwake::detail
