#include <starwake/collision/clearance.hpp>

#include <functional>

#include "mask_space.hpp"

namespace starwake {
namespace {

/// Clears the positions at which a hull that covers `extent` pixels each side of its centre meets this row's
/// walls.
void block_places(BitRow open, PixelRect places, ConstBitRow walls, int wall_width, int extent) {
    for (int begin = first_set(walls, 0, wall_width); begin != wall_width;) {
        const int end = first_clear(walls, begin, wall_width);
        const auto blocked =
            detail::PixelRange{begin - extent + 1 - places.left, end + extent - places.left}.within(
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
    constexpr int far = 1 << 30;
    constexpr int largest = 1 << 20;
    if (std::min(places.width, places.height) < 0 || std::min(places.left, places.top) < -far ||
        std::max(places.left, places.top) > far || std::max(places.width, places.height) > largest) {
        throw std::length_error{"starwake::Clearance: the places have a negative size or are out of range"};
    }
    const int reach_x = detail::ceil_pixel(detail::wall_reach(half_size.x));
    const int reach_y = detail::ceil_pixel(detail::wall_reach(half_size.y));
    const Mask& walls = mask.pixels(Solid::rock_and_fence);
    places_ = places;
    open_.reset(places.width, places.height + 2 * reach_y - 1);
    for (int i = 0; i != open_.height(); ++i) {
        set_bits(open_.row(i), 0, places.width);
        int y = places.top - reach_y + i;
        if (repeats && detail::has_pixels(&mask)) y = detail::wrapped(y, mask.height());
        if (y >= 0 && y < mask.height())
            block_places(open_.row(i), places, walls.row(y), mask.width(), reach_x);
    }
    erode_rows(open_, 2 * reach_y);
    open_.crop(places.height);
}

}  // namespace starwake
