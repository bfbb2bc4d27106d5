#pragma once
// This file holds the exact sweep of a box over pixels, wherever those are kept. This is not part of the
// library's interface: the functions of mask_queries.hpp feed it from a Mask, and the game's tick from its
// own copy of one.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>

#include <starwake/collision/detail/entry.hpp>
#include <starwake/collision/shapes.hpp>

namespace starwake {
class MaskView;
}

namespace starwake::detail {

/// Returns the raw moment of first_contact(), or -1 for none. Unlike a std::optional, that comes back in a
/// register.
std::int32_t raw_moment_of_contact(const Box& moving, Vec2 motion, const MaskView& mask);

/// These are the pixels from `begin` up to but not including `end`.
struct PixelRange {
    int begin, end;

    int size() const { return std::max(end - begin, 0); }
    PixelRange within(int size) const { return {std::clamp(begin, 0, size), std::clamp(end, 0, size)}; }

    friend bool operator==(PixelRange, PixelRange) = default;
};

inline int floor_pixel(std::int64_t raw) {
    return static_cast<int>(raw >> Fixed::fraction_bits);
}

inline int ceil_pixel(std::int64_t raw) {
    return floor_pixel(raw + Fixed::one - 1);
}

/// Returns the pixels that the stretch from `low` to `high` overlaps.
inline PixelRange pixels_over(std::int64_t low, std::int64_t high) {
    return {floor_pixel(low), ceil_pixel(high)};
}

/// Returns the half size with which a box meets walls.
inline std::int64_t wall_reach(Fixed half_size) {
    return std::max<std::int64_t>(half_size.wide(), 1);
}

/// One axis of a moving box, in the pixels' raw coordinates. It is mirrored if need be, so that the box moves
/// forward; that takes no branch, because one on the direction could not be predicted.
class Travel {
public:
    Travel(std::int64_t centre, Fixed half_size, Fixed motion)
        : Travel{centre, wall_reach(half_size), motion.wide(), 0} {}

    /// A ray sweeps the pixel that it only touches at its end, but not one that it leaves at its start. Where
    /// it does not move, it is the least box, which covers the pixels on both sides of a seam.
    static Travel of_ray(std::int64_t from, Fixed motion) {
        const bool still = motion == 0;
        return {from, still, motion.wide(), !still};
    }

    PixelRange swept() const { return swept_; }

    /// Returns how far along the motion the end of a range lies that the box comes to first. Swap the ends
    /// for the last.
    std::int64_t nearer(std::int64_t low, std::int64_t high) const { return low ^ ((low ^ ~high) & flip_); }

    /// Returns the set bit that the box comes to first. The row must have one.
    int first_of(std::uint64_t bits) const {
        const int lowest = std::countr_zero(bits), highest = std::countl_zero(bits) ^ 63;
        return lowest ^ ((lowest ^ highest) & static_cast<int>(flip_));
    }

    /// Returns how far along the motion a pixel lies.
    std::int64_t place_of(std::int64_t pixel) const { return pixel ^ flip_; }

    /// The speed is at least 1. With no motion, the box is in each swept pixel from before distance 0 until
    /// distance 1.
    std::int64_t speed() const { return speed_; }

    // These say how far the box goes before it is in, and past, a swept position. Clamping keeps their
    // products in 63 bits.
    std::int64_t to_enter(std::int64_t place) const {
        return std::max<std::int64_t>(place * Fixed::one - lead_, -1);
    }
    std::int64_t to_leave(std::int64_t place) const {
        return std::min((place + 1) * Fixed::one - trail_, speed_);
    }

private:
    Travel(std::int64_t centre, std::int64_t reach, std::int64_t motion, std::int64_t beyond)
        : flip_{motion >> 63},
          lead_{(centre ^ flip_) - flip_ + reach},
          trail_{lead_ - 2 * reach},
          speed_{std::max<std::int64_t>((motion ^ flip_) - flip_, 1)},
          swept_{pixels_over(centre - reach + ((motion - beyond) & flip_),
                             centre + reach + ((motion + beyond) & ~flip_))} {}

    std::int64_t flip_;  ///< This is all ones when mirrored.
    std::int64_t lead_, trail_, speed_;
    PixelRange swept_;
};

/// A PixelSweep is told of the solid pixels within columns() and rows(), in any order, and finds the first
/// that a box meets.
class PixelSweep {
public:
    /// `left` and `top` are the raw position of pixel 0, 0, which is near enough for swept pixels to fit an
    /// int.
    PixelSweep(Box moving, Vec2 motion, std::int64_t left, std::int64_t top)
        : PixelSweep{motion, Travel{moving.centre.x.wide() - left, moving.half_size.x, motion.x},
                     Travel{moving.centre.y.wide() - top, moving.half_size.y, motion.y}, 0} {}

    /// Makes a sweep of a point, for which touching a pixel is meeting it.
    static PixelSweep of_ray(Vec2 from, Vec2 motion, std::int64_t left, std::int64_t top) {
        return {motion, Travel::of_ray(from.x.wide() - left, motion.x),
                Travel::of_ray(from.y.wide() - top, motion.y), 1};
    }

    PixelRange columns() const { return x_.swept(); }
    PixelRange rows() const { return y_.swept(); }

    /// In each row from `first_row` to `last_row`, the pixels of `bits` are solid; bit 0 is `first_column`.
    /// Of those columns, only the first that the box has not passed when it enters the rows can count.
    void add(std::uint64_t bits, int first_column, int first_row, int last_row) {
        const std::int64_t run_entered = y_.to_enter(y_.nearer(first_row, last_row)) * x_.speed();
        const std::int64_t run_left = y_.to_leave(y_.nearer(last_row, first_row)) * x_.speed();
        std::int64_t place = 0;
        do {
            if (bits == 0) return;
            const int bit = x_.first_of(bits);
            bits ^= std::uint64_t{1} << bit;
            place = x_.place_of(first_column + bit);
        } while (x_.to_leave(place) * y_.speed() + graze_ <= run_entered);

        const std::int64_t column_entered = x_.to_enter(place) * y_.speed();
        const std::int64_t rank = std::max(rank_of(column_entered), rank_of(run_entered) + 1);
        const std::int64_t missed = -std::int64_t{column_entered >= run_left + graze_};
        best_ = std::min(best_, (rank & ~missed) | (never & missed));
    }

    bool starts_inside() const { return best_ < rank_of(0); }

    std::optional<Entry> first_entry() const {
        if (best_ == never) return std::nullopt;
        if (starts_inside()) return Entry{0, 1, side_facing(motion_.x.wide(), motion_.y.wide())};
        const bool across = best_ % 2 == 0;
        const std::int64_t speed = across ? x_.speed() : y_.speed();
        const std::int64_t other_speed = x_.speed() + y_.speed() - speed;
        return Entry{time_of(best_) / other_speed, speed,
                     across ? side_across(motion_.x.wide()) : side_along(motion_.y.wide())};
    }

    /// Returns roughly how much of the motion is made before the first entry so far, or more than all of it.
    double fraction_made() const {
        return static_cast<double>(std::max<std::int64_t>(time_of(best_), 0)) /
               static_cast<double>(x_.speed() * y_.speed());
    }

private:
    static constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

    PixelSweep(Vec2 motion, Travel x, Travel y, std::int64_t graze)
        : motion_{motion}, x_{x}, y_{y}, graze_{graze} {}

    // The offset keeps the latest time of all, 2^62, below `never`.
    static std::int64_t rank_of(std::int64_t time) { return 2 * (time - 2); }
    static std::int64_t time_of(std::int64_t rank) { return (rank >> 1) + 2; }

    Vec2 motion_;
    Travel x_, y_;
    std::int64_t graze_;  ///< This is 1 when a touch counts, since on whole numbers a <= b is a < b + 1.

    /// This holds the rank of the time of the first entry, plus one if that is through a pixel's top, bottom
    /// or corner. So an upright wall wins over the corners of the pixels that it is made of. Times are in
    /// units of 1 / (x speed * y speed) of the motion, and negative for a start inside.
    std::int64_t best_ = never;
};

}  // namespace starwake::detail
