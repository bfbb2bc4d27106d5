#include "rock_map.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace starwake::sim {
namespace {

constexpr int map_cell = RockMap::cell_size;
constexpr int map_columns = RockMap::columns;

/// Adding a cell to it still fits a byte.
constexpr int furthest_rock = 128;

/// The field and its margin, and a cell more for rounding.
constexpr int view_height = field_height + 2 * RockMap::margin + 2 * map_cell;

/// The map has this many rows of pixels above the mask and below it, so that a view can leave it behind.
constexpr int map_border = view_height + furthest_rock;
static_assert(map_border % map_cell == 0 && RockMap::margin % map_cell == 0);

/// Sets each cell of a row to its distance, across, from the nearest set bit of `rock`.
void measure_across(std::uint8_t* cells, ConstBitRow rock, int width) {
    constexpr int nowhere = 1 << 20;
    int run_begin = -nowhere, run_end = -nowhere, end_before = -nowhere;
    for (int column = 0; column < map_columns; ++column) {
        const int left = column * map_cell - RockMap::margin;
        while (run_end <= left) {
            end_before = run_end;
            run_begin = first_set(rock, std::max(run_end, 0), width);
            run_end = first_clear(rock, run_begin, width);
            if (run_begin == width) run_begin = run_end = nowhere;
        }
        const int gap = std::min(left - end_before, run_begin - left - map_cell);
        cells[column] = static_cast<std::uint8_t>(std::clamp(gap, 0, furthest_rock));
    }
}

/// No cell is more than one cell further from rock than any of the three beside it in a neighbouring row.
void carry_over(std::uint8_t* row, const std::uint8_t* neighbour) {
    // Local copies of a fixed, round size let the compiler use vectors.
    constexpr int size = (map_columns + 15) / 16 * 16;
    std::array<std::uint8_t, size + 2> from;
    std::array<std::uint8_t, size> to{};
    from.fill(furthest_rock);
    std::copy_n(neighbour, map_columns, &from[1]);
    std::copy_n(row, map_columns, to.begin());
    for (int x = 0; x < size; ++x) {
        const std::uint8_t nearest = std::min(std::min(from[x], from[x + 1]), from[x + 2]);
        to[x] = std::min(to[x], static_cast<std::uint8_t>(nearest + map_cell));
    }
    std::copy_n(to.begin(), map_columns, row);
}

RockMap::Gap widest_gap(ConstBitRow rock, int width) {
    constexpr int map_right = field_width + RockMap::margin;
    RockMap::Gap widest{};
    for (int left = -RockMap::margin; left < map_right;) {
        const int found = first_set(rock, std::max(left, 0), width);
        const int right = found == width ? map_right : found;
        if (right - left > widest.right - widest.left) widest = {left, right};
        if (found == width) break;
        left = first_clear(rock, found, width);
    }
    return widest;
}

RockMap::Outline outline_of(ConstBitRow rock) {
    static_assert(std::endian::native == std::endian::little && RockMap::margin % 8 == 0);
    constexpr std::size_t skipped = RockMap::margin / 8;
    RockMap::Outline outline{};
    std::memcpy(&outline[skipped], rock.data(), std::min(rock.size_bytes(), outline.size() - skipped));
    return outline;
}

}  // namespace

RockMap::Gap RockMap::View::gap_between(int top, int bottom) const {
    if (top < -margin || bottom > field_height + margin) return {};
    const int first = (top - corner.y.ceil()) >> cell_bits;
    const int last = std::max(first, ((bottom - corner.y.floor()) >> cell_bits) - gap_rows + 1);
    Gap gap = gaps[last];
    for (int row = first; row < last; row += gap_rows) gap = gap & gaps[row];
    return gap;
}

void RockMap::build() {
    const BitGrid& rock = mask_->pixels(Solid::rock);
    const int height = rock.height();
    const int rows = (height + 2 * map_border) / map_cell + 1;
    cells_.resize(static_cast<std::size_t>(rows) * columns + sizeof(std::int32_t));
    const auto row = [&](int index) { return &cells_[static_cast<std::size_t>(index) * columns]; };

    std::array<std::uint64_t, WallMask::max_width / 64> words{};
    const BitRow band{words.data(), rock.row(0).size()};
    const auto add_to_band = [&](int top) {
        for (int y = top; y < top + map_cell; ++y) {
            if (!repeats_ && (y < 0 || y >= height)) continue;
            const ConstBitRow pixels = rock.row(repeats_ ? (y % height + height) % height : y);
            for (std::size_t i = 0; i < band.size(); ++i) band[i] |= pixels[i];
        }
    };
    outlines_.resize(rows);
    gaps_.resize(rows);
    for (int index = 0; index < rows; ++index) {
        std::ranges::fill(band, 0);
        const int top = index * map_cell - map_border;
        add_to_band(top);
        outlines_[index] = outline_of(band);
        gaps_[index] = widest_gap(band, rock.width());
        // The cells above and below share an edge with this one, so their rock is no further than its own.
        add_to_band(top - map_cell);
        add_to_band(top + map_cell);
        measure_across(row(index), band, rock.width());
    }
    for (int step = 1; step < gap_rows; step *= 2) {
        for (int index = 0; index + step < rows; ++index) gaps_[index] = gaps_[index] & gaps_[index + step];
    }
    for (int index = 1; index < rows; ++index) carry_over(row(index), row(index - 1));
    for (int index = rows - 1; index > 0; --index) carry_over(row(index - 1), row(index));
}

RockMap::View RockMap::view(const StageDef& stage, Walls walls) {
    if (!stage.walls || stage.walls->height() == 0) return {};
    if (mask_ != stage.walls || repeats_ != stage.walls_repeat) {
        mask_ = stage.walls;
        repeats_ = stage.walls_repeat;
        build();
    }
    constexpr std::int64_t cell = std::int64_t{map_cell} * Fixed::one;
    constexpr std::int64_t border = std::int64_t{map_border} * Fixed::one;
    const std::int64_t height = std::int64_t{mask_->height()} * Fixed::one;
    const std::int64_t in_mask = Fixed{-margin}.wide() - walls.top;
    const std::int64_t in_map =
        border + (repeats_ ? (in_mask % height + height) % height
                           : std::clamp(in_mask, -border, height + Fixed{furthest_rock}.wide()));
    const auto row = static_cast<std::size_t>(in_map / cell);
    return {&cells_[row * columns],
            &outlines_[row],
            &gaps_[row],
            {-margin, -margin - Fixed::from_wide(in_map % cell)}};
}

}  // namespace starwake::sim
