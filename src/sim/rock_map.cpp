#include "rock_map.hpp"

#include <bit>

namespace starwake::sim {
namespace {

constexpr int row_height = 1 << RockMap::row_bits;
constexpr int band_height = row_height * RockMap::band_rows;

/// The map has this many px above the mask and below it, so that a view can leave it behind.
constexpr int map_border = field_height + 2 * RockMap::end_margin + 2 * row_height;
static_assert(map_border % row_height == 0);

struct RowGap {
    int left, right;
};

RowGap widest_gap(ConstBitRow rock, int width) {
    constexpr int map_right = field_width + RockMap::side_margin;
    RowGap widest{};
    for (int left = -RockMap::side_margin; left < map_right;) {
        const int found = first_set(rock, std::max(left, 0), width);
        const int right = found == width ? map_right : std::min(found, map_right);
        if (right - left > widest.right - widest.left) widest = {left, right};
        if (found == width) break;
        left = first_clear(rock, found, width);
    }
    return widest;
}

constexpr int map_strips = (RockMap::width + RockMap::strip_width - 1) / RockMap::strip_width;

std::int32_t outline_of(ConstBitRow rock, int strip) {
    static_assert(RockMap::side_margin == 64 && RockMap::strip_width == 16);
    const auto half = [&](int index) {
        const auto word = static_cast<std::size_t>(index / 4 - 1);
        return word < rock.size() ? static_cast<std::uint32_t>(rock[word] >> (index % 4 * 16)) & 0xFFFFU : 0;
    };
    return static_cast<std::int32_t>(half(strip) | (half(strip + 1) << 16U));
}

/// Not inlined, or GCC unrolls it before it would have used vectors.
template <typename Choose>
[[gnu::noinline]] void combine(std::array<std::int16_t, RockMap::bands>& ends,
                               const std::int16_t* __restrict others, Choose choose) {
    for (int band = 0; band != RockMap::bands; ++band) ends[band] = choose(ends[band], others[band]);
}

}  // namespace

RockMap::Gaps RockMap::Gaps::open() {
    Gaps gaps{};
    gaps.left.fill(-side_margin);
    gaps.right.fill(field_width + side_margin);
    return gaps;
}

RockMap::Gaps RockMap::View::gaps(int top, int spread) const {
    if (top - spread < -end_margin || top + bands * band_height + spread > field_height + end_margin)
        return {};
    const auto row_at = [&](std::int64_t raw_y) {
        return first_row + ((raw_y - corner.y.wide()) >> (Fixed::fraction_bits + row_bits));
    };
    const auto first = static_cast<std::size_t>(row_at(Fixed{top - spread}.wide()));
    const auto last = static_cast<std::size_t>(row_at(Fixed{top + band_height + spread}.wide() - 1));
    auto [left, right] = Gaps::open();
    for (std::size_t next = first; next <= last; next += band_rows) {
        const std::size_t row = std::min(next, last + 1 - band_rows);
        const auto& lefts = map->lefts_[row % band_rows];
        const auto& rights = map->rights_[row % band_rows];
        combine(left, &lefts[row / band_rows], [](std::int16_t a, std::int16_t b) { return std::max(a, b); });
        combine(right, &rights[row / band_rows],
                [](std::int16_t a, std::int16_t b) { return std::min(a, b); });
    }
    return {left, right};
}

void RockMap::build() {
    const WallMask::Pixels rock = mask_->pixels(Solid::rock);
    const int height = rock.height();
    rows_ = (height + 2 * map_border) / row_height + 1;
    outlines_.assign(static_cast<std::size_t>(rows_) * map_strips, 0);
    for (std::vector<std::int16_t>& lefts : lefts_) lefts.assign(rows_ / band_rows + 1, -side_margin);
    for (std::vector<std::int16_t>& rights : rights_)
        rights.assign(rows_ / band_rows + 1, field_width + side_margin);
    std::array<std::uint64_t, WallMask::max_width / 64> words{};
    const BitRow merged{words.data(), words_for(rock.width())};
    for (int row = 0; row < rows_; ++row) {
        std::ranges::fill(merged, 0);
        for (int y = row * row_height - map_border; y < (row + 1) * row_height - map_border; ++y) {
            if (!repeats_ && (y < 0 || y >= height)) continue;
            const ConstBitRow pixels = rock.row(repeats_ ? (y % height + height) % height : y);
            for (std::size_t i = 0; i < merged.size(); ++i) merged[i] |= pixels[i];
        }
        add_row(row, merged);
    }
}

void RockMap::add_row(int row, ConstBitRow rock) {
    for (int strip = 0; strip != map_strips; ++strip) {
        const std::int32_t outline = outline_of(rock, strip);
        for (int above = std::max(row - outline_rows + 1, 0); above <= row; ++above)
            outlines_[strip * rows_ + above] |= outline;
    }
    const RowGap gap = widest_gap(rock, mask_->width());
    for (int above = std::max(row - band_rows + 1, 0); above <= row; ++above) {
        std::int16_t& left = lefts_[above % band_rows][above / band_rows];
        std::int16_t& right = rights_[above % band_rows][above / band_rows];
        left = std::max(left, static_cast<std::int16_t>(gap.left));
        right = std::min(right, static_cast<std::int16_t>(gap.right));
    }
}

RockMap::View RockMap::view(const StageDef& stage, Walls walls) {
    if (!stage.walls || stage.walls->height() == 0) return {};
    if (mask_ != stage.walls || repeats_ != stage.walls_repeat) {
        mask_ = stage.walls;
        repeats_ = stage.walls_repeat;
        build();
    }
    constexpr std::int64_t row = std::int64_t{row_height} * Fixed::one;
    constexpr std::int64_t border = std::int64_t{map_border} * Fixed::one;
    const std::int64_t height = std::int64_t{mask_->height()} * Fixed::one;
    const std::int64_t in_mask = Fixed{-end_margin}.wide() - walls.top;
    const std::int64_t in_map =
        border + (repeats_ ? (in_mask % height + height) % height : std::clamp(in_mask, -border, height));
    const auto first = static_cast<int>(in_map / row);
    return {
        this, first, &outlines_[first], rows_, {-side_margin, -end_margin - Fixed::from_wide(in_map % row)}};
}

}  // namespace starwake::sim
