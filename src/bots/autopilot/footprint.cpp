#include "footprint.hpp"

#include <algorithm>
#include <bit>

namespace starwake::bots {
namespace {

/// Covers the rounding of positions to whole pixels.
constexpr Fixed wall_margin = 1;
/// This is enough for a field and a route above it.
constexpr unsigned most_strips = 2048;

}  // namespace

void Footprint::observe(Walls walls, Fixed left, const Lattice& lattice, Vec2 hull_half_size, bool thorough) {
    static const WallMask no_walls;
    follow(walls.mask != nullptr ? *walls.mask : no_walls, walls.repeats,
           (hull_half_size.y + wall_margin).ceil(), thorough);
    first_row_ = lattice.origin.y.wide() - walls.top;
    const std::tuple placed{lattice.origin.x - left, lattice.step, hull_half_size.x + wall_margin};
    auto kept = std::tie(first_column_, step_, half_width_);
    if (kept == placed) return;
    kept = placed;
    ++placing_;
    per_pixel_ = (Fixed{1} / step_).wide();
}

void Footprint::follow(const WallMask& mask, bool repeats, int reach, bool thorough) {
    if (mask.width() != mask_.width() || mask.height() != mask_.height() || repeats != repeats_ ||
        reach != reach_) {
        mask_ = mask;
        repeats_ = repeats;
        reach_ = reach;
        const auto rows = static_cast<unsigned>(mask.height() + (repeats ? 0 : 2 * reach));
        strips_.assign(std::min(std::bit_ceil(rows / 2 + 2), most_strips), {});
        return;
    }
    if (!thorough) return;
    bool changed = false;
    for (const Solid solid : {Solid::rock_and_fence, Solid::soft}) {
        for (const auto [begin, end] : mask.pixels(solid).changed_rows(mask_.pixels(solid))) {
            for (int y = begin - reach - 1; y < end + reach; ++y) strip_for(wrapped(y)).y.reset();
            changed = true;
        }
    }
    if (changed) mask_ = mask;
}

int Footprint::wrapped(int y) const {
    return repeats_ ? (y % mask_.height() + mask_.height()) % mask_.height() : y;
}

Blocked Footprint::at(int row) {
    if (mask_.height() == 0) return {};
    std::int64_t centre = (first_row_ + step_.wide() * row + Fixed::one / 2) >> Fixed::fraction_bits;
    if (repeats_) {
        centre %= mask_.height();
        if (centre < 0) centre += mask_.height();
    } else if (centre <= -reach_ || centre >= mask_.height() + reach_) {
        return {};
    }
    const auto y = static_cast<int>(centre) & ~1;
    Strip& strip = strip_for(y);
    if (strip.y != y) scan(strip, y);
    if (std::exchange(strip.placing, placing_) != placing_)
        strip.blocked = {columns_of(strip.any), columns_of(strip.hard)};
    return strip.blocked;
}

void Footprint::scan(Strip& strip, int y) {
    const int width = mask_.width();
    any_.assign(words_for(width), 0);
    hard_.assign(words_for(width), 0);
    for (int covered = y - reach_; covered <= y + reach_; ++covered) {
        const bool inside = covered >= 0 && covered < mask_.height();
        if (!inside && !repeats_) continue;
        const int source = inside ? covered : wrapped(covered);
        const MaskRow solid = mask_.pixels(Solid::rock_and_fence).row(source);
        const MaskRow soft = mask_.pixels(Solid::soft).row(source);
        for (std::size_t word = 0; word < solid.size(); ++word) {
            any_[word] |= solid[word];
            hard_[word] |= solid[word] & ~soft[word];
        }
    }
    const auto list_runs = [width](std::vector<Run>& runs, ConstBitRow bits) {
        runs.clear();
        for (int x = first_set(bits, 0, width); x < width; x = first_set(bits, runs.back().end, width))
            runs.push_back({x, first_clear(bits, x, width)});
    };
    list_runs(strip.any, any_);
    list_runs(strip.hard, hard_);
    strip.y = y;
    strip.placing = -1;
}

RowBits Footprint::columns_of(const std::vector<Run>& runs) const {
    // This counts the columns that lie left of a place in the mask.
    const auto columns_before = [this](int x, std::int64_t beyond) {
        const std::int64_t raw = std::int64_t{x} * Fixed::one + beyond - first_column_.wide();
        return static_cast<int>(std::clamp<std::int64_t>(
            ((raw * per_pixel_ >> Fixed::fraction_bits) + Fixed::one - 1) >> Fixed::fraction_bits, 0, 128));
    };
    RowBits columns = 0;
    for (const Run run : runs) {
        const int first = columns_before(run.begin, 1 - half_width_.wide());
        const int end = columns_before(run.end, half_width_.wide());
        if (first < end) columns |= columns_between(first, end - 1);
    }
    return columns;
}

}  // namespace starwake::bots
