#pragma once

#include <vector>

#include <starwake/load/loader.hpp>

#include "mask_file.hpp"

namespace starwake::load {

/// Builds what WallMask::from_rgba() does, and soft rock too, from rows that come one at a time. It throws
/// a std::exception, in words for the user, for an image that is empty or too large.
class WallMaskBuilder {
public:
    explicit WallMaskBuilder(WallScale scale = WallScale::field) : scale_{scale} {}

    void take(const ImageRow& row);
    WallMask finish() &&;

    int image_width() const { return image_width_; }
    int image_height() const { return image_height_; }

private:
    void begin(const ImageRow& row);
    const std::uint8_t* at_mask_width(const ImageRow& row);
    void paint_row(const std::uint8_t* pixels);

    WallScale scale_;
    WallMask mask_;
    std::vector<std::size_t> columns_;  ///< This is the first byte of the source pixel for each column.
    std::vector<std::uint8_t> scaled_;
    int image_width_ = 0;
    int image_height_ = 0;
    int next_row_ = 0;
};

}  // namespace starwake::load
