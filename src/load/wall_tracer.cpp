#include "wall_tracer.hpp"

#include <fmt/format.h>

#include <cstring>
#include <stdexcept>

namespace starwake::load {
namespace {

/// The source pixel under the centre of pixel `index`, when `from` pixels are scaled to `to`.
std::int64_t sampled_pixel(std::int64_t index, std::int64_t from, std::int64_t to) {
    return (2 * index + 1) * from / (2 * to);
}

}  // namespace

void WallTracer::begin(const ImageRow& row) {
    image_width_ = static_cast<int>(row.rgba.size() / 4);
    image_height_ = row.image_height;
    const std::int64_t height = WallMask::scaled_height(image_width_, image_height_, field_width);
    if (height > WallMask::max_height) {
        throw std::length_error{
            fmt::format("at the field's width this image is {} px tall, over the limit of {}", height,
                        WallMask::max_height)};
    }
    mask_ = WallMask{field_width, static_cast<int>(height)};
    for (int x = 0; x < field_width; ++x) columns_.push_back(4 * sampled_pixel(x, image_width_, field_width));
}

void WallTracer::trace(const ImageRow& row) {
    const auto pixel_at = [&](int x) { return &row.rgba[columns_[x]]; };
    for (int begin = 0, end = 0; begin < field_width; begin = end) {
        // Most of a row is long runs of one colour.
        const std::uint8_t* pixel = pixel_at(begin);
        while (++end < field_width && std::memcmp(pixel_at(end), pixel, 4) == 0) {
        }
        const Wall wall = wall_of(pixel[0], pixel[1], pixel[2], pixel[3]);
        if (wall == Wall::none) continue;
        mask_.set_span(next_row_, begin, end, wall);
        blank_ = false;
    }
}

void WallTracer::take(const ImageRow& row) {
    if (columns_.empty()) begin(row);
    for (; next_row_ < mask_.height() && sampled_pixel(next_row_, image_height_, mask_.height()) == row.y;
         ++next_row_) {
        trace(row);
    }
}

WallMask WallTracer::finish() && {
    if (next_row_ == 0 || next_row_ < mask_.height())
        throw std::runtime_error{"the image is empty or cut off"};
    mask_.compact();
    return std::move(mask_);
}

}  // namespace starwake::load
