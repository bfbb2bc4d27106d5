#include <starwake/collision/clearance.hpp>

#include <functional>

#include "mask_space.hpp"

namespace starwake {
namespace {

/// Clears the positions at which a hull that is `size` pixels wide meets this row's walls.
void block_places(BitRow open, PixelRect places, MaskRow walls, int wall_width, int size) {
    for (int begin = first_set(walls, 0, wall_width); begin != wall_width;) {
        const int end = first_clear(walls, begin, wall_width);
        const auto blocked =
            detail::PixelRange{begin - (size - 1) / 2 - places.left, end + size / 2 - places.left}.within(
                places.width);
        clear_bits(open, blocked.begin, blocked.end);
        begin = first_set(walls, end, wall_width);
    }
}

/// Leaves in each row only the bits that are set in all the `count` rows from it downward.
void erode_rows(BitGrid& grid, int count) {
    for (int covered = 1; covered != count;) {
        const int step = std::min(covered, count - covered);
        for (int y = 0; y + step != grid.height(); ++y) {
            const BitRow row = grid.row(y);
            std::ranges::transform(row, grid.row(y + step), row.begin(), std::bit_and{});
        }
        covered += step;
    }
}

}  // namespace

void Clearance::assign(const WallMask& mask, bool repeats, Vec2 half_size, PixelRect places) {
    detail::require_sizes(Box{{}, half_size});
    const auto size = [](Fixed half) { return 2 * detail::ceil_pixel(detail::wall_reach(half)); };
    assign_pixels(mask, repeats, size(half_size.x), size(half_size.y), places);
}

void Clearance::assign_snug(const WallMask& mask, bool repeats, Vec2 half_size, PixelRect places) {
    detail::require_sizes(Box{{}, half_size});
    const auto size = [](Fixed half) { return detail::ceil_pixel(2 * detail::wall_reach(half)); };
    assign_pixels(mask, repeats, size(half_size.x), size(half_size.y), places);
}

void Clearance::assign_pixels(const WallMask& mask, bool repeats, int width, int height, PixelRect places) {
    constexpr int far = 1 << 30;
    constexpr int largest = 1 << 20;
    if (std::min(places.width, places.height) < 0 || std::min(places.left, places.top) < -far ||
        std::max(places.left, places.top) > far || std::max(places.width, places.height) > largest) {
        throw std::length_error{"starwake::Clearance: the places have a negative size or are out of range"};
    }
    const Mask& walls = mask.pixels(Solid::rock_and_fence);
    places_ = places;
    open_.reset(places.width, places.height + height - 1);
    for (int i = 0; i != open_.height(); ++i) {
        set_bits(open_.row(i), 0, places.width);
        int y = places.top - height / 2 + i;
        if (repeats && detail::has_pixels(&mask)) y = detail::wrapped(y, mask.height());
        if (y >= 0 && y < mask.height())
            block_places(open_.row(i), places, walls.row(y), mask.width(), width);
    }
    erode_rows(open_, height);
    open_.crop(places.height);
}

}  // namespace starwake
