#include "wall_mask_builder.hpp"

#include <fmt/format.h>

#include <cstring>
#include <stdexcept>

namespace starwake::load {
namespace {

constexpr std::size_t pixel_bytes = 4;

/// Returns the first column after `begin` that has another colour. Most of a row is long runs of one.
int end_of_run(const std::uint8_t* pixels, int begin) {
    constexpr int stride = 8;
    const auto repeats = [pixels](int x, int count) {
        return x + count <= field_width &&
               std::memcmp(pixels + x * pixel_bytes, pixels + (x - 1) * pixel_bytes, count * pixel_bytes) ==
                   0;
    };
    int end = begin + 1;
    while (repeats(end, stride)) end += stride;
    while (repeats(end, 1)) ++end;
    return end;
}

/// Returns the source pixel under the centre of pixel `index`, when `from` pixels are scaled to `to`.
std::int64_t sampled_pixel(std::int64_t index, std::int64_t from, std::int64_t to) {
    return (2 * index + 1) * from / (2 * to);
}

}  // namespace

void WallMaskBuilder::begin(const ImageRow& row) {
    image_width_ = static_cast<int>(row.rgba.size() / pixel_bytes);
    image_height_ = row.image_height;
    const std::int64_t height = WallMask::scaled_height(image_width_, image_height_, field_width);
    if (height > WallMask::max_height) {
        throw std::length_error{
            fmt::format("at the field's width this image is {} px tall, over the limit of {}", height,
                        WallMask::max_height)};
    }
    mask_ = WallMask{field_width, static_cast<int>(height)};
    for (int x = 0; x < field_width; ++x)
        columns_.push_back(pixel_bytes * sampled_pixel(x, image_width_, field_width));
    scaled_.resize(field_width * pixel_bytes);
}

const std::uint8_t* WallMaskBuilder::at_field_width(const ImageRow& row) {
    if (image_width_ == field_width) return row.rgba.data();
    for (std::size_t x = 0; x < columns_.size(); ++x)
        std::memcpy(&scaled_[x * pixel_bytes], &row.rgba[columns_[x]], pixel_bytes);
    return scaled_.data();
}

void WallMaskBuilder::paint_row(const std::uint8_t* pixels) {
    for (int begin = 0, end = 0; begin < field_width; begin = end) {
        end = end_of_run(pixels, begin);
        const std::uint8_t* pixel = pixels + begin * pixel_bytes;
        const Wall wall = wall_of(pixel[0], pixel[1], pixel[2], pixel[3]);
        if (wall == Wall::none) continue;
        mask_.set_span(next_row_, begin, end, wall);
        blank_ = false;
    }
}

void WallMaskBuilder::take(const ImageRow& row) {
    if (columns_.empty()) begin(row);
    const std::uint8_t* pixels = nullptr;
    for (; next_row_ < mask_.height() && sampled_pixel(next_row_, image_height_, mask_.height()) == row.y;
         ++next_row_) {
        if (pixels == nullptr) pixels = at_field_width(row);
        paint_row(pixels);
    }
}

WallMask WallMaskBuilder::finish() && {
    if (next_row_ == 0 || next_row_ < mask_.height())
        throw std::runtime_error{"the image is empty or cut off"};
    mask_.compact();
    return std::move(mask_);
}

}  // namespace starwake::load
