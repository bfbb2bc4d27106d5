#include "wall_cache.hpp"

#include <algorithm>

namespace starwake::sim {
namespace {

constexpr int row_height = 1 << WallCache::row_bits;
constexpr int band_height = row_height * WallCache::band_rows;

/// A view covers the field and its margins, and a row more at each end for rounding.
constexpr int view_height = (WallCache::view_rows + 2) * row_height;

/// A view can go this far back down the mask, as it does in a rewind, before the cache is rebuilt.
constexpr int room_below = 1024;

struct RowGap {
    int left, right;
};

RowGap widest_gap(ConstBitRow rock, int width) {
    constexpr int cache_right = field_width + WallCache::side_margin;
    RowGap widest{};
    for (int left = -WallCache::side_margin; left < cache_right;) {
        const int found = first_set(rock, std::max(left, 0), width);
        const int right = found == width ? cache_right : std::min(found, cache_right);
        if (right - left > widest.right - widest.left) widest = {left, right};
        if (found == width) break;
        left = first_clear(rock, found, width);
    }
    return widest;
}

template <typename Row>
std::uint16_t strip_of(Row rock, int strip) {
    static_assert(WallCache::side_margin == 64 && WallCache::strip_width == 16);
    const auto word = static_cast<std::size_t>(strip / 4 - 1);
    return word < rock.size() ? static_cast<std::uint16_t>(rock[word] >> (strip % 4 * 16)) : std::uint16_t{0};
}

std::int32_t outline_of(ConstBitRow rock, int strip) {
    return static_cast<std::int32_t>(strip_of(rock, strip) |
                                     (std::uint32_t{strip_of(rock, strip + 1)} << 16U));
}

/// If this were inlined, GCC would unroll it instead of vectorising it.
template <typename Choose>
[[gnu::noinline]] void combine(std::array<std::int16_t, WallCache::bands>& ends,
                               const std::int16_t* __restrict others, Choose choose) {
    for (int band = 0; band != WallCache::bands; ++band) ends[band] = choose(ends[band], others[band]);
}

}  // namespace

WallCache::Gaps WallCache::Gaps::open() {
    Gaps gaps{};
    gaps.left.fill(-side_margin);
    gaps.right.fill(field_width + side_margin);
    return gaps;
}

WallCache::Gaps WallCache::View::gaps(int top, int spread) const {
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
        const auto& lefts = cache->lefts_[row % band_rows];
        const auto& rights = cache->rights_[row % band_rows];
        combine(left, &lefts[row / band_rows], [](std::int16_t a, std::int16_t b) { return std::max(a, b); });
        combine(right, &rights[row / band_rows],
                [](std::int16_t a, std::int16_t b) { return std::min(a, b); });
    }
    return {left, right};
}

void WallCache::build() {
    const Mask& rock = mask_->pixels(Solid::rock);
    const int height = rock.height();
    outlines_.fill(0);
    pixels_.fill(0);
    for (auto& lefts : lefts_) lefts.fill(-side_margin);
    for (auto& rights : rights_) rights.fill(field_width + side_margin);
    std::array<std::uint64_t, WallMask::max_width / 64> words{};
    const BitRow merged{words.data(), words_for(rock.width())};
    for (int row = 0; row < rows; ++row) {
        std::ranges::fill(merged, 0);
        for (int y = top_ + row * row_height; y < top_ + (row + 1) * row_height; ++y) {
            if (!repeats_ && (y < 0 || y >= height)) continue;
            const MaskRow pixels = rock.row(repeats_ ? (y % height + height) % height : y);
            for (std::size_t i = 0; i < merged.size(); ++i) merged[i] |= pixels[i];
            for (int strip = 0; strip != strips; ++strip)
                pixels_[strip * pixel_rows + y - top_] = strip_of(pixels, strip);
        }
        add_row(row, merged);
    }
}

void WallCache::add_row(int row, ConstBitRow rock) {
    for (int strip = 0; strip != strips; ++strip) {
        const std::int32_t outline = outline_of(rock, strip);
        for (int above = std::max(row - outline_rows + 1, 0); above <= row; ++above)
            outlines_[strip * rows + above] |= outline;
    }
    const RowGap gap = widest_gap(rock, mask_->width());
    for (int above = std::max(row - band_rows + 1, 0); above <= row; ++above) {
        std::int16_t& left = lefts_[above % band_rows][above / band_rows];
        std::int16_t& right = rights_[above % band_rows][above / band_rows];
        left = std::max(left, static_cast<std::int16_t>(gap.left));
        right = std::min(right, static_cast<std::int16_t>(gap.right));
    }
}

WallCache::View WallCache::view(const StageDef& stage, Walls walls) {
    if (!stage.walls || stage.walls->height() == 0) return {};
    const std::int64_t height = std::int64_t{stage.walls->height()} * Fixed::one;
    const std::int64_t above = Fixed{-end_margin}.wide() - walls.top;
    const std::int64_t in_mask = stage.walls_repeat ? (above % height + height) % height
                                                    : std::clamp(above, Fixed{-view_height}.wide(), height);
    const auto y = static_cast<int>(in_mask >> Fixed::fraction_bits);
    constexpr int capacity = rows * row_height - view_height;
    if (mask_ != stage.walls || repeats_ != stage.walls_repeat || y < top_ || y >= top_ + capacity) {
        mask_ = stage.walls;
        repeats_ = stage.walls_repeat;
        // Scrolling takes the view up the mask.
        top_ = std::max(y + room_below - capacity, repeats_ ? 0 : -view_height);
        build();
    }
    constexpr std::int64_t row = std::int64_t{row_height} * Fixed::one;
    const std::int64_t in_cache = in_mask - std::int64_t{top_} * Fixed::one;
    return {this,
            static_cast<int>(in_cache / row),
            {-side_margin, -end_margin - Fixed::from_wide(in_cache % row)}};
}

}  // namespace starwake::sim
