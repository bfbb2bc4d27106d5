#pragma once
// This file finds the parts of a mask that lie under a rectangle. Columns and rows are the mask's own, but
// where it repeats the rows go on past its top and bottom.

#include <algorithm>
#include <bit>
#include <cstdint>

#include <starwake/collision/mask_queries.hpp>
#include <starwake/collision/pixel_sweep.hpp>

#include "mask_space.hpp"

namespace starwake::detail {

/// The processor works on these two words as one.
using WordPair [[gnu::vector_size(16)]] = std::uint64_t;

constexpr int cell_size = 8;
constexpr std::uint64_t all_bits = ~std::uint64_t{0};
constexpr std::uint64_t low_bit_of_each_byte = 0x0101010101010101;

constexpr PixelRange shared_part(PixelRange a, PixelRange b) {
    return {std::max(a.begin, b.begin), std::min(a.end, b.end)};
}

inline PixelRange hull_of(PixelRange a, PixelRange b) {
    return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

constexpr PixelRange shifted(PixelRange range, int offset) {
    return {range.begin + offset, range.end + offset};
}

/// Returns those of the 64 pixels of word or band `index` that are in the range, counted from the first.
constexpr PixelRange part_in(PixelRange range, int index) {
    return shared_part(shifted(range, -64 * index), {0, 64});
}

/// Returns the words or bands that a range of pixels lies in. It is not empty, nor negative.
inline PixelRange words_over(PixelRange range) {
    return {range.begin >> 6, ((range.end - 1) >> 6) + 1};
}

/// The range is not empty, and lies from 0 to 64.
inline std::uint64_t bits_of(PixelRange range) {
    return (all_bits << range.begin) & (all_bits >> (64 - range.end));
}

// These return the cells of a tile that lie in some of its columns, or of its rows.
constexpr std::uint64_t cells_across(PixelRange columns) {
    return ((std::uint64_t{2} << ((columns.end - 1) >> 3)) - (std::uint64_t{1} << (columns.begin >> 3))) *
           low_bit_of_each_byte;
}
constexpr std::uint64_t cells_along(PixelRange rows) {
    return (all_bits << (rows.begin & 56)) & (all_bits >> (~(rows.end - 1) & 56));
}

/// Returns the rows of a tile from the first to the last of these cells, which are not none.
inline PixelRange rows_of(std::uint64_t cells) {
    return {std::countr_zero(cells) & 56, 64 - (std::countl_zero(cells) & 56)};
}

struct Area {
    PixelRange columns, rows;

    bool empty() const { return columns.begin >= columns.end || rows.begin >= rows.end; }

    friend bool operator==(Area, Area) = default;
};

/// Returns the pixels that a box overlaps, in a mask or not.
inline Area area_under(Box box, const MaskView& view) {
    const std::int64_t x = box.centre.x.wide() - view.left(), y = box.centre.y.wide() - view.top();
    const std::int64_t reach_x = wall_reach(box.half_size.x), reach_y = wall_reach(box.half_size.y);
    return {pixels_over(x - reach_x, x + reach_x), pixels_over(y - reach_y, y + reach_y)};
}

/// Returns the part of the area that has pixels.
inline Area clipped(Area area, const MaskView& view) {
    if (!view.mask()) return {};
    return {shared_part(area.columns, {0, view.mask()->width()}),
            view.repeats() ? area.rows : shared_part(area.rows, {0, view.mask()->height()})};
}

inline bool is_solid(const MaskView& view, int x, int y) {
    return view.mask()->at(x, view.repeats() ? wrapped(y, view.mask()->height()) : y);
}

/// These are some `rows` of a band, counted from its first, which lies at row `top`.
struct BandPart {
    const Band& band;
    int top;
    PixelRange rows;
};

/// Returns the part of the clipped `rows` that is in the same band as row `y`, which is one of them.
inline BandPart band_part_at(const MaskView& view, PixelRange rows, int y) {
    const int height = view.mask()->height(), own_row = wrapped(y, height);
    const int top = y - (own_row & 63), length = std::min(Band::rows, height - (own_row & ~63));
    return {view.mask()->band(own_row >> 6), top, shared_part(shifted(rows, -top), {0, length})};
}

/// A Block is a rectangle within one tile.
struct Block : BandPart {
    int word;
    std::uint64_t wanted;  ///< These are its columns.

    int left() const { return 64 * word; }
    Area area() const {
        return {shifted({std::countr_zero(wanted), 64 - std::countl_zero(wanted)}, left()),
                shifted(rows, top)};
    }
    /// Says whether it lies in cells that have no free pixel.
    bool is_full() const {
        const PixelRange columns{std::countr_zero(wanted), 64 - std::countl_zero(wanted)};
        return (~band.tiles[word].all & cells_along(rows) & cells_across(columns)) == 0;
    }
    std::uint64_t bits(int y) const { return band.word(y, word) & wanted; }
};

/// Narrows the part's rows to the cell rows from the first to the last of `cells`, which is not zero.
inline Block block_over(const BandPart& part, std::uint64_t cells, int word, PixelRange columns) {
    return {{part.band, part.top, shared_part(part.rows, rows_of(cells))}, word, bits_of(columns)};
}

/// Calls `visit` with blocks that hold all the solid pixels of a clipped area, until it returns true, and
/// says whether it did.
template <class Visit>
bool any_block(const MaskView& view, Area area, Visit visit) {
    if (area.empty()) return false;
    const PixelRange words = words_over(area.columns);
    for (int y = area.rows.begin; y != area.rows.end;) {
        const BandPart part = band_part_at(view, area.rows, y);
        for (int word = words.begin; word != words.end; ++word) {
            const PixelRange columns = part_in(area.columns, word);
            const std::uint64_t cells =
                part.band.tiles[word].any & cells_along(part.rows) & cells_across(columns);
            if (cells != 0 && visit(block_over(part, cells, word, columns))) return true;
        }
        y = part.top + part.rows.end;
    }
    return false;
}

/// Calls `visit(bits, rows)` for each stretch of equal rows of the block, but for empty ones at its ends.
template <class Visit>
void for_each_stretch(const Block& block, Visit visit) {
    // Marking where the stretches end first spares a branch for each row, which could not be predicted.
    std::uint64_t last_rows = 0, below = 0;
    for (int y = block.rows.end; y-- != block.rows.begin;) {
        const std::uint64_t bits = block.bits(y);
        last_rows = 2 * last_rows + (bits != std::exchange(below, bits));
    }
    if (last_rows == 0) return;
    const bool begins_empty = below == 0;
    int first = block.rows.begin + begins_empty * (std::countr_zero(last_rows) + 1);
    for (last_rows &= last_rows - begins_empty; last_rows != 0; last_rows &= last_rows - 1) {
        const int last = block.rows.begin + std::countr_zero(last_rows);
        visit(block.bits(last), PixelRange{block.top + first, block.top + last + 1});
        first = last + 1;
    }
}

/// Calls `visit(area)` with rectangles that make up the block's solid pixels.
template <class Visit>
void for_each_rectangle(const Block& block, Visit visit) {
    for_each_stretch(block, [&](std::uint64_t bits, PixelRange rows) {
        while (bits != 0) {
            const int begin = std::countr_zero(bits), end = begin + std::countr_one(bits >> begin);
            visit(Area{shifted({begin, end}, block.left()), rows});
            bits &= ~bits_of({begin, end});
        }
    });
}

/// Returns a rectangle of pixels as a box.
inline Box box_of(Area area, const MaskView& view) {
    const auto halved = [](std::int64_t pixels, std::int64_t offset) {
        return Fixed::from_wide(pixels * (Fixed::one / 2) + offset);
    };
    return {{halved(area.columns.begin + area.columns.end, view.left()),
             halved(area.rows.begin + area.rows.end, view.top())},
            {halved(area.columns.size(), 0), halved(area.rows.size(), 0)}};
}

}  // namespace starwake::detail
