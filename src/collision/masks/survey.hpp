#pragma once
// This file asks the tiles about the cells under an area, which settles most overlaps without reading a
// pixel. Whether there is rock cannot be predicted, so no branch here asks it.

#include <array>
#include <bit>
#include <cstdint>

#include "masks/bands.hpp"

namespace starwake::detail {

/// This says what a survey looks for, beside cells that have a solid pixel.
enum class Sought : bool { full_cell, cell_with_room };

struct Survey {
    bool any_solid, any_sought;
};

/// These are the cells that a row or column of at most nine has in the tile where it starts, and in the next.
struct CellsInTwoTiles {
    WordPair first, second;
};

/// The table's index is the first cell's place in its tile, plus 8 for each further cell.
template <class CellsOf>
constexpr auto cells_in_two_tiles(CellsOf cells_of) {
    std::array<CellsInTwoTiles, 72> table{};
    for (int index = 0; index != 72; ++index) {
        const PixelRange pixels{cell_size * (index % 8), cell_size * (index % 8 + index / 8 + 1)};
        const std::uint64_t first = cells_of(part_in(pixels, 0));
        const std::uint64_t second = pixels.end > 64 ? cells_of(part_in(pixels, 1)) : 0;
        table[index] = {WordPair{first, first}, WordPair{second, second}};
    }
    return table;
}

/// This gives the first and last pixels under something that is at most 64 px each way.
struct SmallArea {
    static constexpr std::int64_t largest = std::int64_t{64} * Fixed::one;

    /// These are in raw units, from the mask's corner.
    SmallArea(std::int64_t x, std::int64_t y, std::int64_t width, std::int64_t height)
        : left{pixel_of(x)},
          top{pixel_of(y)},
          right{pixel_of(x + width - 1)},
          bottom{pixel_of(y + height - 1)} {}

    bool is_within(const Mask* mask) const {
        return mask && static_cast<std::int64_t>(left | top) >= 0 &&
               right < static_cast<unsigned>(mask->width()) && bottom < static_cast<unsigned>(mask->height());
    }

    static std::uint64_t pixel_of(std::int64_t raw) { return raw >> Fixed::fraction_bits; }

    std::uint64_t left, top, right, bottom;
};

template <Sought What>
class Surveyor {
public:
    /// A small area lies on two tiles each way at most, so it needs no loop.
    static Survey survey(const Mask& mask, SmallArea area) {
        static constexpr auto across = cells_in_two_tiles(cells_across),
                              along = cells_in_two_tiles(cells_along);
        const auto index = [](std::uint64_t first, std::uint64_t last) {
            return first / 8 % 8 + 8 * (last / 8 - first / 8);
        };
        const CellsInTwoTiles &columns = across[index(area.left, area.right)],
                              &rows = along[index(area.top, area.bottom)];
        const auto in_band = [&](std::uint64_t y) {
            const std::vector<Tile>& tiles = mask.band(y / 64).tiles;
            return (cells_of(tiles[area.left / 64]) & columns.first) |
                   (cells_of(tiles[area.right / 64]) & columns.second);
        };
        WordPair found = in_band(area.top) & rows.first;
        if (area.top / 64 != area.bottom / 64) found |= in_band(area.bottom) & rows.second;
        return result(found);
    }

    /// The area is clipped, and not empty.
    static Survey survey(const MaskView& view, Area area) {
        const int first = area.columns.begin >> 6, last = (area.columns.end - 1) >> 6;
        const std::uint64_t first_cells = cells_across(part_in(area.columns, first));
        const std::uint64_t last_cells = cells_across(part_in(area.columns, last));
        WordPair found{};
        for (int y = area.rows.begin; y != area.rows.end;) {
            const BandPart part = band_part_at(view, area.rows, y);
            const std::vector<Tile>& tiles = part.band.tiles;
            WordPair cells = (cells_of(tiles[first]) & first_cells) | (cells_of(tiles[last]) & last_cells);
            for (int word = first + 1; word < last; ++word) cells |= cells_of(tiles[word]);
            found |= cells & cells_along(part.rows);
            y = part.top + part.rows.end;
        }
        return result(found);
    }

private:
    static WordPair cells_of(const Tile& tile) {
        return std::bit_cast<WordPair>(tile) ^ WordPair { 0, What == Sought::full_cell ? 0 : all_bits };
    }

    static Survey result(WordPair found) { return {found[0] != 0, found[1] != 0}; }
};

}  // namespace starwake::detail
