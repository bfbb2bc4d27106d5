#include "masks/painter.hpp"

#include <functional>
#include <numeric>
#include <stdexcept>

namespace starwake::detail {

void Painter::require_same_size(const Mask& mask, const Mask& only) {
    if (only.width() != mask.width() || only.height() != mask.height())
        throw std::invalid_argument{"starwake::Mask: `only` must have the size of the mask that is painted"};
}

void Painter::paint_row(int y, PixelRange columns) const {
    MaskRow pixels = mask_.row(y);
    Band* band = nullptr;
    for (int x = columns.begin; x < columns.end; x = next_word_start(x)) {
        const std::uint64_t changed = bits_in_word(x, columns.end) & (pixels[x >> 6] ^ (all_bits * solid_));
        if (changed == 0) continue;
        if (!band) band = &band_to_paint(mask_, y >> 6);
        pixels = band->row(y & 63);
        std::uint64_t* column = band->column(x >> 6);
        column[y & 63] ^= changed;
        mask_.count_ += solid_ ? std::popcount(changed) : -std::popcount(changed);
        const std::span<const std::uint64_t, cell_size> words{column + (y & 56), cell_size};
        sum_up_cells(band->tiles[x >> 6], y & 56,
                     std::reduce(words.begin(), words.end(), words[0], std::bit_or{}),
                     std::reduce(words.begin(), words.end(), words[0], std::bit_and{}));
    }
}

}  // namespace starwake::detail
