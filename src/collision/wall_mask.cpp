#include <starwake/collision/wall_mask.hpp>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "masks/painter.hpp"

namespace starwake {
namespace {

void require_mask_size(int width, std::int64_t height) {
    if (width < 0 || height < 0 || width > WallMask::max_width || height > WallMask::max_height) {
        throw std::length_error{"starwake::WallMask: the size must be from 0 by 0 to 8192 by 131072"};
    }
}

/// Returns the source pixel under the centre of pixel `index`, when `from` pixels are scaled to `to`.
std::size_t source_pixel(std::int64_t index, std::int64_t from, std::int64_t to) {
    return static_cast<std::size_t>((2 * index + 1) * from / (2 * to));
}

/// All soft rock is in the other planes too, so they lose just what it does.
detail::Painter digger(std::array<Mask, 3>& planes) {
    static_assert(static_cast<int>(Solid::soft) == 2);
    return detail::Painter{planes.back(), std::span{planes}.first<2>()};
}

}  // namespace

WallMask::WallMask(int width, int height) {
    require_mask_size(width, height);
    planes_.fill(Mask{width, height});
}

std::int64_t WallMask::scaled_height(int image_width, int image_height, int width) {
    if (std::min({image_width, image_height, width}) <= 0) {
        throw std::invalid_argument{"starwake::WallMask: an image needs a width and a height"};
    }
    return std::max<std::int64_t>((std::int64_t{image_height} * width + image_width / 2) / image_width, 1);
}

WallMask WallMask::from_rgba(std::span<const std::uint8_t> pixels, int image_width, int image_height,
                             int width) {
    const std::int64_t height = scaled_height(image_width, image_height, width);
    const std::size_t pitch = std::size_t{4} * image_width;
    if (pixels.size() != pitch * image_height) {
        throw std::invalid_argument{"starwake::WallMask: the bytes are not four for each pixel"};
    }
    require_mask_size(width, height);
    WallMask mask{width, static_cast<int>(height)};
    std::vector<std::size_t> columns(width), rows(height);
    for (int x = 0; x != width; ++x) columns[x] = 4 * source_pixel(x, image_width, width);
    for (int y = 0; y != height; ++y) rows[y] = pitch * source_pixel(y, image_height, height);
    const auto wall_at = [&](int x, int y) {
        const std::uint8_t* pixel = &pixels[rows[y] + columns[x]];
        return wall_of(pixel[0], pixel[1], pixel[2], pixel[3]);
    };
    detail::Painter{mask.plane(Solid::rock), true}.paint_where(
        [&](int x, int y) { return wall_at(x, y) == Wall::rock; });
    detail::Painter{mask.plane(Solid::rock_and_fence), true}.paint_where(
        [&](int x, int y) { return wall_at(x, y) != Wall::none; });
    return mask;
}

Wall WallMask::at(int x, int y) const {
    if (pixels(Solid::rock).at(x, y)) return pixels(Solid::soft).at(x, y) ? Wall::soft : Wall::rock;
    return pixels(Solid::rock_and_fence).at(x, y) ? Wall::fence : Wall::none;
}

std::int64_t WallMask::dig(const Box& box, std::int64_t left, std::int64_t top) {
    return digger(planes_).paint(box, left, top);
}

std::int64_t WallMask::dig(const Circle& circle, std::int64_t left, std::int64_t top) {
    return digger(planes_).paint(circle, left, top);
}

std::int64_t WallMask::dig(const Capsule& capsule, std::int64_t left, std::int64_t top) {
    return digger(planes_).paint(capsule, left, top);
}

std::int64_t WallMask::dig(PlacedMask stamp, std::int64_t left, std::int64_t top) {
    return digger(planes_).paint(stamp, left, top);
}

WallMask WallMask::without_soft() const {
    WallMask hard = *this;
    hard.dig(PlacedMask{&pixels(Solid::soft)});
    return hard;
}

void WallMask::set_span(int y, int begin, int end, Wall wall) {
    plane(Solid::rock).set_span(y, begin, end, wall == Wall::rock || wall == Wall::soft);
    plane(Solid::soft).set_span(y, begin, end, wall == Wall::soft);
    plane(Solid::rock_and_fence).set_span(y, begin, end, wall != Wall::none);
}

}  // namespace starwake
