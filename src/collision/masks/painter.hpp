#pragma once
// This file holds the only ways in which a mask's pixels change, so that its tiles always sum them up.

#include <algorithm>
#include <array>
#include <cstdint>

#include "masks/bands.hpp"

namespace starwake::detail {

/// A Stamp has the pixels to paint in 64 columns of some rows of one band. Only those rows are to be set.
struct Stamp {
    Stamp(int band_index, PixelRange band_rows) : band{band_index}, rows{band_rows} {
        // Whole cells are painted, so their other rows are clear.
        std::fill_n(&bits[rows.begin & 56], cell_size, 0);
        std::fill_n(&bits[(rows.end - 1) & 56], cell_size, 0);
    }

    int band;
    PixelRange rows;
    std::array<std::uint64_t, Band::rows> bits;
};

class Painter {
public:
    Painter(Mask& mask, bool solid, const Mask* only = nullptr) : mask_{mask}, solid_{solid}, only_{only} {
        if (only) require_same_size();
    }

    const Mask& mask() const { return mask_; }

    /// Paints the stamp from column `left`, and returns how many pixels changed. Its pixels are in the mask.
    std::int64_t paint(Stamp& stamp, int left);

    /// Paints columns of one row, which are in the mask, taking no notice of `only`.
    void paint_row(int y, PixelRange columns);

    /// Paints each pixel for which `test(x, y)` holds.
    template <class Test>
    void paint_where(Test test) {
        for (int band = 0; band != mask_.band_count(); ++band) {
            Stamp stamp{band, part_in({0, mask_.height()}, band)};
            for (int left = 0; left < mask_.width(); left += 64) {
                const int count = std::min(mask_.width() - left, 64);
                for (int y = 0; y != stamp.rows.end; ++y) {
                    std::uint64_t bits = 0;
                    for (int x = 0; x != count; ++x)
                        bits |= std::uint64_t{test(left + x, 64 * band + y)} << x;
                    stamp.bits[y] = bits;
                }
                paint(stamp, left);
            }
        }
    }

private:
    void require_same_size() const;

    Mask& mask_;
    bool solid_;
    const Mask* only_;
};

}  // namespace starwake::detail
