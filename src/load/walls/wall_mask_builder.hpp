#pragma once

#include <vector>

#include <starwake/load/loader.hpp>

namespace starwake::load {

/// Builds what WallMask::from_rgba() does at the field's width, from rows that come one at a time. It throws
/// a std::exception, in words for the user, for an image that is empty or too tall.
class WallMaskBuilder {
public:
    void take(const ImageRow& row);
    WallMask finish() &&;

    int image_width() const { return image_width_; }
    int image_height() const { return image_height_; }
    bool blank() const { return blank_; }

private:
    void begin(const ImageRow& row);
    const std::uint8_t* at_field_width(const ImageRow& row);
    void paint_row(const std::uint8_t* pixels);

    WallMask mask_;
    std::vector<std::size_t> columns_;  ///< This is the first byte of the source pixel for each column.
    std::vector<std::uint8_t> scaled_;
    int image_width_ = 0;
    int image_height_ = 0;
    int next_row_ = 0;
    bool blank_ = true;
};

}  // namespace starwake::load
