#include <starwake/collision/walls.hpp>

#include <limits>
#include <utility>

#include "box_entry.hpp"
#include "mask_space.hpp"

namespace starwake {
namespace {

using detail::Entry;
using detail::PixelRange;

/// One axis of a moving box, in a mask's raw coordinates. It is mirrored if need be, so that the box moves
/// forward; that takes no branch, because one on the direction could not be predicted.
class Travel {
public:
    Travel(std::int64_t centre, Fixed half_size, Fixed motion)
        : flip_{motion.raw() >> 31},
          lead_{(centre ^ flip_) - flip_ + detail::wall_reach(half_size)},
          trail_{lead_ - 2 * detail::wall_reach(half_size)},
          distance_{std::abs(motion.wide())} {}

    /// How far along the motion a pixel lies, and the other way round.
    int place_of(int pixel) const { return pixel ^ flip_; }

    PixelRange swept() const {
        const PixelRange places = detail::pixels_over(trail_, lead_ + distance_);
        const int first = place_of(places.begin), last = place_of(places.end - 1);
        return {std::min(first, last), std::max(first, last) + 1};
    }

    /// The set bit that the box comes to first. There is one.
    int first_of(std::uint64_t bits) const {
        const int lowest = std::countr_zero(bits), highest = std::countl_zero(bits) ^ 63;
        return lowest ^ ((lowest ^ highest) & flip_);
    }

    /// At least 1. With no motion, the box is in each swept pixel from before distance 0 until distance 1.
    std::int64_t speed() const { return std::max<std::int64_t>(distance_, 1); }

    // How far the box goes before it is in, and past, a swept place. Clamping keeps their products in 63
    // bits.
    std::int64_t to_enter(std::int64_t place) const {
        return std::max<std::int64_t>(place * Fixed::one - lead_, -1);
    }
    std::int64_t to_leave(std::int64_t place) const {
        return std::min((place + 1) * Fixed::one - trail_, speed());
    }

private:
    int flip_;  ///< All ones when mirrored.
    std::int64_t lead_, trail_, distance_;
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
            const PixelRange rows{first, std::min(first + std::min(rows_.end - y, 64), pixels_.height())};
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

    /// At most 64 of the mask's `rows`, in the copy of it that lies `shift` rows down.
    void search(PixelRange rows, int shift) {
        // A small box is quicker to test than its cells are.
        const bool tall = rows.size() > 2 * WallMask::cell_size;
        if (tall && !any_in(summary_, cells_over(columns_), cells_over(rows))) return;
        for (int x = columns_.begin; x < columns_.end; x = detail::next_word_start(x))
            search_word(x, rows, shift);
    }

    /// Tries the word that holds column `x`, a run of equal rows at a time.
    void search_word(int x, PixelRange rows, int shift) {
        const std::uint64_t wanted = detail::bits_in_word(x, columns_.end);
        const auto bits_in = [&](int y) { return pixels_.row(y)[x >> 6] & wanted; };
        // Marking where the runs end first spares a branch for each row, which could not be predicted.
        std::uint64_t last_rows = 0, below = 0;
        for (int y = rows.end; y-- != rows.begin;) {
            const std::uint64_t bits = bits_in(y);
            last_rows = 2 * last_rows + (bits != std::exchange(below, bits));
        }
        if (last_rows == 0) return;
        const bool begins_empty = below == 0;
        int first = rows.begin + begins_empty * (std::countr_zero(last_rows) + 1);
        for (last_rows &= last_rows - begins_empty; last_rows != 0; last_rows &= last_rows - 1) {
            const int last = rows.begin + std::countr_zero(last_rows);
            try_run(bits_in(last), x & ~63, y_.place_of(first + shift), y_.place_of(last + shift));
            first = last + 1;
        }
    }

    /// Of the columns of a run, only the first that the box has not passed when it enters the run can count.
    void try_run(std::uint64_t bits, int first_column, int one_end, int other_end) {
        const std::int64_t run_entered = y_.to_enter(std::min(one_end, other_end)) * x_.speed();
        const std::int64_t run_left = y_.to_leave(std::max(one_end, other_end)) * x_.speed();
        int place = 0;
        do {
            if (bits == 0) return;
            const int bit = x_.first_of(bits);
            bits ^= std::uint64_t{1} << bit;
            place = x_.place_of(first_column + bit);
        } while (x_.to_leave(place) * y_.speed() <= run_entered);

        const std::int64_t column_entered = x_.to_enter(place) * y_.speed();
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
