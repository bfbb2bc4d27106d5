#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <starwake/collision/mask.hpp>

namespace starwake {

enum class Wall : std::uint8_t { none, rock, fence };

/// This says which walls a query minds: shots and bullets mind rock, and ships both.
enum class Solid : std::uint8_t { rock, rock_and_fence };

/// Mostly red is rock and mostly blue is fence, where at least half opaque.
constexpr Wall wall_of(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha) {
    constexpr int half = 128;
    if (alpha < half || green >= half) return Wall::none;
    if (red >= half) return blue < half ? Wall::rock : Wall::none;
    return blue >= half ? Wall::fence : Wall::none;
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

    std::array<Mask, 2> planes_;
};

}  // namespace starwake
