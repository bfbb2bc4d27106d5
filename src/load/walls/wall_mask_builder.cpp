#include "wall_mask_builder.hpp"

#include <fmt/format.h>

#include <cstring>
#include <stdexcept>

namespace starwake::load {
namespace {

constexpr std::size_t pixel_bytes = 4;

/// Returns the first column after `begin` that has another colour. Most of a row is long runs of one.
int end_of_run(const std::uint8_t* pixels, int begin, int width) {
    constexpr int stride = 8;
    const auto repeats = [pixels, width](int x, int count) {
        return x + count <= width && std::memcmp(pixels + x * pixel_bytes, pixels + (x - 1) * pixel_bytes,
                                                 count * pixel_bytes) == 0;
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
    const std::optional<PaintedSize> size = mask_size({image_width_, image_height_}, scale_);
    if (!size && scale_ == WallScale::painted) {
        throw std::length_error{
            fmt::format("this image is {} by {} px, and a monster's walls are at most {} each way",
                        image_width_, image_height_, largest_carried_side)};
    }
    if (!size) {
        throw std::length_error{
            fmt::format("at the field's width this image is {} px tall, over the limit of {}", height,
                        WallMask::max_height)};
    }
    mask_ = WallMask{size->width, size->height};
    for (int x = 0; x < size->width; ++x)
        columns_.push_back(pixel_bytes * sampled_pixel(x, image_width_, size->width));
    scaled_.resize(size->width * pixel_bytes);
}

const std::uint8_t* WallMaskBuilder::at_mask_width(const ImageRow& row) {
    if (image_width_ == mask_.width()) return row.rgba.data();
    for (std::size_t x = 0; x < columns_.size(); ++x)
        std::memcpy(&scaled_[x * pixel_bytes], &row.rgba[columns_[x]], pixel_bytes);
    return scaled_.data();
}

void WallMaskBuilder::paint_row(const std::uint8_t* pixels) {
    for (int begin = 0, end = 0; begin < mask_.width(); begin = end) {
        end = end_of_run(pixels, begin, mask_.width());
        const std::uint8_t* pixel = pixels + begin * pixel_bytes;
        const Wall wall = wall_or_soft_of(pixel[0], pixel[1], pixel[2], pixel[3]);
        if (wall != Wall::none) mask_.set_span(next_row_, begin, end, wall);
    }
}

void WallMaskBuilder::take(const ImageRow& row) {
    if (columns_.empty()) begin(row);
    const std::uint8_t* pixels = nullptr;
    for (; next_row_ < mask_.height() && sampled_pixel(next_row_, image_height_, mask_.height()) == row.y;
         ++next_row_) {
        if (pixels == nullptr) pixels = at_mask_width(row);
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
