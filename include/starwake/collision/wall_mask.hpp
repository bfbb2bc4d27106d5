#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <starwake/collision/bit_grid.hpp>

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

/// A WallMask says what each pixel of a wall image is. Row 0 is the top one.
class WallMask {
public:
    static constexpr int max_width = 8192;
    static constexpr int max_height = 131072;

    /// This is the side of the square of pixels that one bit of summary() stands for.
    static constexpr int cell_size = 8;

    /// This view has a set bit for each pixel that is solid. It is valid until the mask changes.
    class Pixels {
    public:
        int width() const { return mask_->width_; }
        int height() const { return mask_->height_; }

        /// `y` is a row of the mask.
        ConstBitRow row(int y) const { return {mask_->words_.data() + starts_[y], words_for(width())}; }

        /// Returns false outside the mask.
        bool at(int x, int y) const {
            return x >= 0 && x < width() && y >= 0 && y < height() && is_set(row(y), x);
        }

    private:
        friend WallMask;
        Pixels(const WallMask& mask, Solid solid)
            : mask_{&mask}, starts_{mask.starts_.data() + mask.place_of(solid, 0)} {}

        const WallMask* mask_;
        const std::uint32_t* starts_;
    };

    WallMask() = default;

    /// Makes a mask with no walls. Throws std::length_error for a negative size or one past the limits.
    WallMask(int width, int height);

    /// Makes a mask from rows of red, green, blue and alpha bytes, scaled without smoothing to `width` in
    /// proportion. Throws std::invalid_argument when the bytes do not make an image of that size.
    static WallMask from_rgba(std::span<const std::uint8_t> pixels, int image_width, int image_height,
                              int width);

    /// Returns the height that from_rgba() gives: the nearest whole number of rows, and at least one.
    static std::int64_t scaled_height(int image_width, int image_height, int width);

    int width() const { return width_; }
    int height() const { return height_; }

    /// Everything outside the mask is free.
    Wall at(int x, int y) const;

    /// Paints row `y` from column `begin` up to but not including `end`. What lies outside is ignored.
    void set_span(int y, int begin, int end, Wall wall);

    /// Keeps equal rows once, which usually frees most of its memory. Painting takes that memory again.
    void compact();

    /// Returns the memory that its pixels take.
    std::size_t bytes() const;

    Pixels pixels(Solid solid) const { return {*this, solid}; }

    /// Returns a set bit for each cell that holds a solid pixel.
    const BitGrid& summary(Solid solid) const { return summaries_[static_cast<int>(solid)]; }

    friend bool operator==(const WallMask& a, const WallMask& b);

private:
    std::size_t place_of(Solid solid, int y) const { return static_cast<std::size_t>(solid) * height_ + y; }
    ConstBitRow stored_row(std::size_t place) const {
        return {words_.data() + starts_[place], words_for(width_)};
    }
    BitRow row_to_paint(Solid solid, int y);

    int width_ = 0;
    int height_ = 0;
    std::vector<std::uint64_t> words_;
    /// This says where each row starts in words_: first the rows of rock, then those of both walls.
    std::vector<std::uint32_t> starts_;
    std::array<BitGrid, 2> summaries_;
};

}  // namespace starwake
