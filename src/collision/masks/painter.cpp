#include "masks/painter.hpp"

#include <stdexcept>

namespace starwake::detail {
namespace {

/// Returns a bit for each byte that is not zero.
std::uint64_t nonzero_bytes(std::uint64_t word) {
    constexpr std::uint64_t low_seven = 0x7F * low_bit_of_each_byte, gather = 0x0002040810204081;
    return ((((word & low_seven) + low_seven) | word) & ~low_seven) * gather >> 56;
}

void sum_up(Band& band, int word, PixelRange rows) {
    const std::size_t stride = band.tiles.size();
    Tile tile{band.tiles[word].any & ~cells_along(rows), band.tiles[word].all | cells_along(rows)};
    for (int top = rows.begin & 56; top < rows.end; top += cell_size) {
        std::uint64_t any = 0, all = all_bits;
        for (int y = 0; y != cell_size; ++y) {
            any |= band.words[(top + y) * stride + word];
            all &= band.words[(top + y) * stride + word];
        }
        tile.any |= nonzero_bytes(any) << top;
        tile.all ^= nonzero_bytes(~all) << top;
    }
    band.tiles[word] = tile;
}

}  // namespace

Painter::Painter(Mask& mask, bool solid, const Mask* only) : mask_{mask}, solid_{solid}, only_{only} {
    if (only && (only->width() != mask.width() || only->height() != mask.height()))
        throw std::invalid_argument{"starwake::Mask: `only` must have the size of the mask that is painted"};
}

std::int64_t Painter::paint(int band, int word, PixelRange rows, Stamp& stamp) {
    if (only_) {
        for (int y = rows.begin; y != rows.end; ++y) stamp[y] &= only_->band(band).row(y)[word];
    }
    const Band& before = mask_.band(band);
    const std::uint64_t painted = all_bits * solid_;
    std::int64_t changed = 0;
    for (int y = rows.begin; y != rows.end; ++y) {
        stamp[y] &= before.row(y)[word] ^ painted;
        changed += std::popcount(stamp[y]);
    }
    if (changed == 0) return 0;
    Band& after = mask_.band_to_paint(band);
    for (int y = rows.begin; y != rows.end; ++y) after.words[after.starts[y] + word] ^= stamp[y];
    sum_up(after, word, rows);
    mask_.count_ += solid_ ? changed : -changed;
    return changed;
}

}  // namespace starwake::detail
