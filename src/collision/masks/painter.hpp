#pragma once
// This file holds the one way in which a mask's pixels change, so that its tiles always sum them up.

#include <array>
#include <cstdint>

#include "masks/bands.hpp"

namespace starwake::detail {

class Painter {
public:
    /// This has a word for each row of a tile.
    using Stamp = std::array<std::uint64_t, Band::rows>;

    Painter(Mask& mask, bool solid, const Mask* only = nullptr);

    const Mask& mask() const { return mask_; }

    /// Paints the bits that the stamp has in these `rows` of one tile, and returns how many pixels changed.
    std::int64_t paint(int band, int word, PixelRange rows, Stamp& stamp);

    /// Paints each pixel for which `test(x, y)` holds.
    template <class Test>
    void paint_where(Test test) {
        Stamp stamp;
        for (int band = 0; band != mask_.band_count(); ++band) {
            const PixelRange rows = part_in({0, mask_.height()}, band);
            for (int left = 0; left < mask_.width(); left += 64) {
                const int count = std::min(mask_.width() - left, 64);
                for (int y = 0; y != rows.end; ++y) {
                    stamp[y] = 0;
                    for (int x = 0; x != count; ++x)
                        stamp[y] |= std::uint64_t{test(left + x, 64 * band + y)} << x;
                }
                paint(band, left / 64, rows, stamp);
            }
        }
    }

private:
    Mask& mask_;
    bool solid_;
    const Mask* only_;
};

}  // namespace starwake::detail
