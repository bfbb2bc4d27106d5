#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>

#include <starwake/collision/mask.hpp>

namespace starwake {

enum class Wall : std::uint8_t { none, rock, fence, soft };

/// This says which walls a query minds: shots and bullets mind rock, and ships both. Soft rock counts as
/// rock, and Solid::soft is that alone.
enum class Solid : std::uint8_t { rock, rock_and_fence, soft };

/// Mostly red is rock and mostly blue is fence, where at least half opaque.
constexpr Wall wall_of(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha) {
    constexpr int half = 128;
    if (alpha < half || green >= half) return Wall::none;
    if (red >= half) return blue < half ? Wall::rock : Wall::none;
    return blue >= half ? Wall::fence : Wall::none;
}

/// This is wall_of() for an image in which mostly green is soft rock.
constexpr Wall wall_or_soft_of(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha) {
    constexpr int half = 128;
    const bool soft = alpha >= half && green >= half && red < half && blue < half;
    return soft ? Wall::soft : wall_of(red, green, blue, alpha);
}

/// A WallMask says what each pixel of a wall image is. Row 0 is the top one. It is a Mask for each kind
/// of Solid, so its copies share what has not changed.
class WallMask {
public:
    static constexpr int max_width = 8192;
    static constexpr int max_height = Mask::max_height;

    using Pixels = Mask;

    WallMask() = default;

    /// Makes a mask with no walls. Throws std::length_error for a negative size or one past the limits.
    WallMask(int width, int height);

    /// Makes a mask from rows of red, green, blue and alpha bytes, scaled without smoothing to `width` in
    /// proportion. Throws std::invalid_argument when the bytes do not make an image of that size.
    static WallMask from_rgba(std::span<const std::uint8_t> pixels, int image_width, int image_height,
                              int width);

    /// Returns the height that from_rgba() gives: the nearest whole number of rows, and at least one.
    static std::int64_t scaled_height(int image_width, int image_height, int width);

    int width() const { return planes_.front().width(); }
    int height() const { return planes_.front().height(); }

    /// Everything outside the mask is free.
    Wall at(int x, int y) const;

    /// Paints row `y` from column `begin` up to but not including `end`. What lies outside is ignored.
    void set_span(int y, int begin, int end, Wall wall);

    // These free the soft pixels whose centres are in the shape, and return how many. `left` and `top` are
    // the mask's corner in raw 16.16 units.
    std::int64_t dig(const Box& box, std::int64_t left = 0, std::int64_t top = 0);
    std::int64_t dig(const Circle& circle, std::int64_t left = 0, std::int64_t top = 0);
    std::int64_t dig(const Capsule& capsule, std::int64_t left = 0, std::int64_t top = 0);
    std::int64_t dig(PlacedMask stamp, std::int64_t left = 0, std::int64_t top = 0);

    /// Calls `visit(begin, end, wall)` for each run of one kind, free ones included, in those columns of
    /// row `y`. They lie inside the mask.
    template <class Visit>
    void for_each_run(int y, int begin, int end, Visit visit) const {
        for (int next = end; begin < end; begin = std::exchange(next, end)) {
            for (const Mask& each : planes_) {
                const MaskRow row = each.row(y);
                next = is_set(row, begin) ? first_clear(row, begin, next) : first_set(row, begin, next);
            }
            visit(begin, next, at(begin, y));
        }
    }

    /// Returns the same walls with all the soft rock gone.
    WallMask without_soft() const;

    /// Keeps equal rows once, which usually frees most of its memory. A band that is painted takes its share
    /// again.
    void compact() { Mask::compact(planes_); }

    /// Returns the memory that its pixels take.
    std::size_t bytes() const { return Mask::bytes(planes_); }

    /// Returns the pixels that are solid.
    const Mask& pixels(Solid solid) const { return planes_[static_cast<int>(solid)]; }

    friend bool operator==(const WallMask&, const WallMask&) = default;

private:
    Mask& plane(Solid solid) { return planes_[static_cast<int>(solid)]; }

    std::array<Mask, 3> planes_;
};

}  // namespace starwake
