#include "masks/painter.hpp"

#include <cstring>
#include <stdexcept>

#include "masks/rows.hpp"

namespace starwake::detail {
namespace {

/// Returns the cells of one row of cells in whose byte of `words` no bit is set.
WordPair clear_cells(WordPair words, int cell_row) {
    constexpr std::uint64_t low_seven = 0x7F * low_bit_of_each_byte;
    return ~(((words & low_seven) + low_seven) | words | low_seven) >> (7 - cell_row);
}

/// Adds each field of `bits` bits to the one beside it. `low_fields` has the lower of each two.
WordPair added_fields(WordPair words, int bits, std::uint64_t low_fields) {
    return (words & low_fields) + ((words >> bits) & low_fields);
}

/// Returns, in fields of 16 bits, how many bits are set in eight rows of a stamp.
WordPair counted(const std::array<WordPair, cell_size>& rows) {
    const auto nibbles = [&](int y) {
        // The two words of a row have no bit in common, so the next row fits into their gaps.
        const WordPair both = rows[y] | WordPair{rows[y + 1][1], rows[y + 1][0]};
        return added_fields(both - ((both >> 1) & 0x5555555555555555), 2, 0x3333333333333333);
    };
    const auto bytes = [&](int y) {
        return added_fields(nibbles(y) + nibbles(y + 2), 4, 0x0F0F0F0F0F0F0F0F);
    };
    return added_fields(bytes(0) + bytes(4), 8, 0x00FF00FF00FF00FF);
}

/// This gathers what becomes of two neighbouring tiles, a row of cells at a time.
class TilePair {
public:
    /// These are the OR and the AND of the cells' rows.
    void add(int cell_row, WordPair any, WordPair all) {
        seen_ |= low_bit_of_each_byte << cell_row;
        empty_ |= clear_cells(any, cell_row);
        full_ |= clear_cells(~all, cell_row);
    }

    void store(Tile& tile, int which) const {
        tile = {(tile.any | seen_) & ~empty_[which], (tile.all & ~seen_) | full_[which]};
    }

private:
    std::uint64_t seen_ = 0;
    WordPair empty_{}, full_{};
};

/// The band has its own rows. The stamp falls on two neighbouring words, and has nothing for the second if
/// that is past the end of the row.
template <bool Solid>
std::int64_t press(Band& band, const Stamp& stamp, int left) {
    const std::size_t stride = band.tiles.size(), word = left >> 6;
    const int shift = left & 63;
    const WordPair halves{all_bits << shift, ~(all_bits << shift)};
    TilePair tiles;
    WordPair counts{};
    std::uint64_t* row = &band.words[(stamp.rows.begin & 56) * stride + word];
    for (int top = stamp.rows.begin & 56; top < stamp.rows.end; top += cell_size) {
        std::array<WordPair, cell_size> changed;
        WordPair any{}, all = ~any;
#pragma GCC unroll 8
        for (int y = 0; y != cell_size; ++y, row += stride) {
            WordPair pixels;
            std::memcpy(&pixels, row, sizeof pixels);
            changed[y] = (Solid ? ~pixels : pixels) & halves & std::rotl(stamp.bits[top + y], shift);
            pixels ^= changed[y];
            std::memcpy(row, &pixels, sizeof pixels);
            any |= pixels;
            all &= pixels;
        }
        tiles.add(top / cell_size, any, all);
        counts += counted(changed);
    }
    tiles.store(band.tiles[word], 0);
    if (word + 1 != stride) tiles.store(band.tiles[word + 1], 1);
    return static_cast<std::int64_t>((counts[0] + counts[1]) * 0x0001000100010001 >> 48);
}

bool would_change(const Band& band, const Stamp& stamp, int left, bool solid) {
    const Window window{left, band.tiles.size()};
    std::uint64_t changed = 0;
    for (int y = stamp.rows.begin; y != stamp.rows.end; ++y)
        changed |= stamp.bits[y] & (window.of(band.row(y)) ^ (all_bits * solid));
    return changed != 0;
}

void sum_up_cell_row(Band& band, int word, int cell_row) {
    std::uint64_t any = 0, all = all_bits;
    for (int y = 0; y != cell_size; ++y) {
        const std::uint64_t pixels = band.row(cell_row * cell_size + y)[word];
        any |= pixels;
        all &= pixels;
    }
    TilePair tiles;
    tiles.add(cell_row, WordPair{any}, WordPair{all});
    tiles.store(band.tiles[word], 0);
}

}  // namespace

void Painter::require_same_size() const {
    if (only_->width() != mask_.width() || only_->height() != mask_.height())
        throw std::invalid_argument{"starwake::Mask: `only` must have the size of the mask that is painted"};
}

[[gnu::flatten]] std::int64_t Painter::paint(Stamp& stamp, int left) {
    if (only_) {
        const Band& allowed = only_->band(stamp.band);
        const Window window{left, allowed.tiles.size()};
        for (int y = stamp.rows.begin; y != stamp.rows.end; ++y) stamp.bits[y] &= window.of(allowed.row(y));
    }
    Band* band = mask_.own_band(stamp.band);
    if (!band) {
        if (!would_change(mask_.band(stamp.band), stamp, left, solid_)) return 0;
        band = &mask_.band_to_paint(stamp.band);
    }
    const std::int64_t changed = solid_ ? press<true>(*band, stamp, left) : press<false>(*band, stamp, left);
    mask_.count_ += solid_ ? changed : -changed;
    return changed;
}

void Painter::paint_row(int y, PixelRange columns) {
    const std::uint64_t* pixels = mask_.row(y).data();
    Band* band = nullptr;
    for (int x = columns.begin; x < columns.end; x = next_word_start(x)) {
        const std::uint64_t changed = bits_in_word(x, columns.end) & (pixels[x >> 6] ^ (all_bits * solid_));
        if (changed == 0) continue;
        if (!band) band = &mask_.band_to_paint(y >> 6);
        pixels = band->row(y & 63);
        band->words[band->starts[y & 63] + (x >> 6)] ^= changed;
        mask_.count_ += solid_ ? std::popcount(changed) : -std::popcount(changed);
        sum_up_cell_row(*band, x >> 6, (y & 63) / cell_size);
    }
}

}  // namespace starwake::detail
