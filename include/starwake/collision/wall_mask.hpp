#pragma once

#include <array>
#include <cstdint>
#include <span>

#include <starwake/collision/bit_grid.hpp>

namespace starwake {

enum class Wall : std::uint8_t { none, rock, fence };

/// Which walls a query minds: shots and bullets mind rock, and ships both.
enum class Solid : std::uint8_t { rock, rock_and_fence };

/// Mostly red is rock and mostly blue is fence, where at least half opaque.
constexpr Wall wall_of(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha) {
    constexpr int half = 128;
    if (alpha < half || green >= half) return Wall::none;
    if (red >= half) return blue < half ? Wall::rock : Wall::none;
    return blue >= half ? Wall::fence : Wall::none;
}

/// What each pixel of a wall image is. Row 0 is the top one.
class WallMask {
public:
    static constexpr int max_width = 8192;
    static constexpr int max_height = 131072;

    /// The side of the square of pixels that one bit of summary() stands for.
    static constexpr int cell_size = 8;

    WallMask() = default;

    /// All free. Throws std::length_error for a negative size or one past the limits.
    WallMask(int width, int height);

    /// From rows of red, green, blue and alpha bytes, scaled without smoothing to `width` in proportion.
    /// Throws std::invalid_argument when the bytes do not make an image of that size.
    static WallMask from_rgba(std::span<const std::uint8_t> pixels, int image_width, int image_height,
                              int width);

    /// The height that from_rgba() gives: the nearest whole number of rows, and at least one.
    static std::int64_t scaled_height(int image_width, int image_height, int width);

    int width() const { return pixels_[0].width(); }
    int height() const { return pixels_[0].height(); }

    /// Free outside the mask.
    Wall at(int x, int y) const;

    /// Paints row `y` from column `begin` up to but not including `end`. What lies outside is ignored.
    void set_span(int y, int begin, int end, Wall wall);

    /// A set bit for each pixel that is solid.
    const BitGrid& pixels(Solid solid) const { return pixels_[static_cast<int>(solid)]; }

    /// A set bit for each cell that holds a solid pixel.
    const BitGrid& summary(Solid solid) const { return summaries_[static_cast<int>(solid)]; }

    friend bool operator==(const WallMask&, const WallMask&) = default;

private:
    std::array<BitGrid, 2> pixels_;
    std::array<BitGrid, 2> summaries_;
};

}  // namespace starwake
