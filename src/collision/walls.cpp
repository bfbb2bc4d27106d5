#include <starwake/collision/walls.hpp>

#include <limits>
#include <utility>

#include "box_entry.hpp"
#include "mask_space.hpp"

namespace starwake {
namespace {

using detail::Entry;
using detail::PixelRange;

/// One axis of a moving box, in a mask's raw coordinates.
class Travel {
public:
    Travel(std::int64_t centre, Fixed half_size, Fixed motion)
        : Travel{centre, detail::wall_reach(half_size), motion.wide()} {}

    PixelRange swept() const { return swept_; }
    bool backward() const { return step_ != Fixed::one; }

    /// At least 1. With no motion, the box is in each swept pixel from before distance 0 until distance 1.
    std::int64_t speed() const { return speed_; }

    // How far the box goes before it is in, and past, a swept pixel. Clamping keeps their products in 63
    // bits.
    std::int64_t to_enter(int pixel) const { return std::max<std::int64_t>(gap_ + pixel * step_, -1); }
    std::int64_t to_leave(int pixel) const { return std::min(gap_ + pixel * step_ + length_, speed_); }

private:
    /// `motion >> 63` is all ones for a motion backward. A branch on that could not be predicted.
    Travel(std::int64_t centre, std::int64_t reach, std::int64_t motion)
        : swept_{detail::pixels_over(centre - reach + (motion & (motion >> 63)),
                                     centre + reach + (motion & ~(motion >> 63)))},
          speed_{std::max<std::int64_t>(std::abs(motion), 1)},
          step_{Fixed::one * ((motion >> 63) | 1)},
          gap_{((2 * centre - Fixed::one) & (motion >> 63)) - centre - reach},
          length_{2 * reach + Fixed::one} {}

    PixelRange swept_;
    std::int64_t speed_;
    std::int64_t step_;    ///< From one pixel to the next, along the motion.
    std::int64_t gap_;     ///< From the leading edge to pixel 0.
    std::int64_t length_;  ///< Of the box and a pixel.
};

/// Whether any bit is set in a rectangle that lies inside the grid.
bool any_in(const BitGrid& grid, PixelRange columns, PixelRange rows) {
    for (int x = columns.begin; x < columns.end; x = detail::next_word_start(x)) {
        std::uint64_t word = 0;
        for (int y = rows.begin; y != rows.end; ++y) word |= grid.row(y)[x >> 6];
        if ((word & detail::bits_in_word(x, columns.end)) != 0) return true;
    }
    return false;
}

PixelRange cells_over(PixelRange pixels) {
    return {pixels.begin / WallMask::cell_size, (pixels.end + WallMask::cell_size - 1) / WallMask::cell_size};
}

/// A box that moves over walls that have pixels. Times are in units of 1 / (x speed * y speed) of the motion.
class WallSweep {
public:
    WallSweep(Box box, Vec2 motion, Walls walls, Solid solid)
        : pixels_{walls.mask->pixels(solid)},
          summary_{walls.mask->summary(solid)},
          x_{box.centre.x.wide(), box.half_size.x, motion.x},
          y_{box.centre.y.wide() - detail::near_top(walls), box.half_size.y, motion.y},
          columns_{x_.swept().within(pixels_.width())},
          rows_{walls.repeats ? y_.swept() : y_.swept().within(pixels_.height())} {}

    std::optional<Entry> first_entry(Vec2 motion) {
        for (int y = rows_.begin; y != rows_.end;) {
            const int first = detail::wrapped(y, pixels_.height());
            const PixelRange rows{first, std::min(first + rows_.end - y, pixels_.height())};
            search(rows, y - first);
            y += rows.size();
        }
        if (best_ == never) return std::nullopt;
        if (best_ < 0) return Entry{0, 1, detail::side_facing(motion.x.wide(), motion.y.wide())};
        const bool across = best_ % 2 == 0;
        return Entry{best_ / 2 / (across ? y_.speed() : x_.speed()), across ? x_.speed() : y_.speed(),
                     across ? detail::side_across(motion.x.wide()) : detail::side_along(motion.y.wide())};
    }

private:
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

    /// The mask's `rows`, in the copy of it that lies `shift` rows down.
    void search(PixelRange rows, int shift) {
        // A small box is quicker to test than its cells are.
        const bool tall = rows.size() > 2 * WallMask::cell_size;
        if (tall && !any_in(summary_, cells_over(columns_), cells_over(rows))) return;
        for (int x = columns_.begin; x < columns_.end; x = detail::next_word_start(x)) {
            for (int top = rows.begin; top < rows.end; top += 64)
                search_word(x, {top, std::min(top + 64, rows.end)}, shift);
        }
    }

    /// Tries the word that holds column `x` in at most 64 rows, a run of equal rows at a time.
    void search_word(int x, PixelRange rows, int shift) {
        const std::uint64_t wanted = detail::bits_in_word(x, columns_.end);
        const auto bits_in = [&](int y) { return pixels_.row(y)[x >> 6] & wanted; };
        // Marking where the runs end first spares a branch for each row, which could not be predicted.
        std::uint64_t last_rows = 0, below = 0;
        for (int y = rows.end; y-- != rows.begin;) {
            const std::uint64_t bits = bits_in(y);
            last_rows = 2 * last_rows + (bits != std::exchange(below, bits));
        }
        for (int first = rows.begin; last_rows != 0; last_rows &= last_rows - 1) {
            const int last = rows.begin + std::countr_zero(last_rows);
            try_run(bits_in(last), x & ~63, first + shift, last + shift);
            first = last + 1;
        }
    }

    /// Of the columns of a run, only the first that the box has not passed when it enters the run can count.
    void try_run(std::uint64_t bits, int first_column, int top, int bottom) {
        const std::int64_t run_entered = std::min(y_.to_enter(top), y_.to_enter(bottom)) * x_.speed();
        const std::int64_t run_left = std::max(y_.to_leave(top), y_.to_leave(bottom)) * x_.speed();
        int x = 0;
        do {
            if (bits == 0) return;
            const int lowest = std::countr_zero(bits);
            const int bit = lowest + x_.backward() * (63 - std::countl_zero(bits) - lowest);
            bits ^= std::uint64_t{1} << bit;
            x = first_column + bit;
        } while (x_.to_leave(x) * y_.speed() <= run_entered);

        const std::int64_t column_entered = x_.to_enter(x) * y_.speed();
        const std::int64_t rank = std::max(2 * column_entered, 2 * run_entered + 1);
        const std::int64_t missed = -std::int64_t{column_entered >= run_left};
        best_ = std::min(best_, (rank & ~missed) | (never & missed));
    }

    WallMask::Pixels pixels_;
    const BitGrid& summary_;
    Travel x_, y_;
    PixelRange columns_, rows_;

    /// Twice the time of the first entry, plus one if that is through a pixel's top, bottom or corner. So an
    /// upright wall wins over the corners of the pixels that it is made of. Negative for a start inside.
    std::int64_t best_ = never;
};

[[gnu::flatten]] std::optional<Entry> wall_entry(Box moving, Vec2 motion, Walls walls, Solid solid) {
    detail::require_sizes(moving);
    if (!detail::has_pixels(walls.mask)) return std::nullopt;
    return WallSweep{moving, motion, walls, solid}.first_entry(motion);
}

}  // namespace

Wall Walls::at(Vec2 point) const {
    if (!detail::has_pixels(mask)) return Wall::none;
    const int y = detail::floor_pixel(point.y.wide() - detail::near_top(*this));
    return mask->at(point.x.floor(), repeats ? detail::wrapped(y, mask->height()) : y);
}

bool overlaps(Box box, Walls walls, Solid solid) {
    return wall_entry(box, {}, walls, solid).has_value();
}

[[gnu::flatten]] std::optional<Contact> first_contact(Box moving, Vec2 motion, Walls walls, Solid solid) {
    return detail::contact_of(wall_entry(moving, motion, walls, solid));
}

Slide slide(Box moving, Vec2 motion, Walls walls, Solid solid) {
    Sides sides;
    while (const auto entry = wall_entry(moving, motion, walls, solid)) {
        // Exact on the blocked axis. On the other, rounding to a raw unit cannot cross a pixel's edge.
        const Vec2 made{Fixed::from_wide(motion.x.wide() * entry->distance / entry->speed),
                        Fixed::from_wide(motion.y.wide() * entry->distance / entry->speed)};
        moving.centre += made;
        motion -= made;
        (detail::is_across(entry->side) ? motion.x : motion.y) = 0;
        sides.add(entry->side);
        if (motion == Vec2{}) break;
    }
    return {moving.centre + motion, sides};
}

}  // namespace starwake
