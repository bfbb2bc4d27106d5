#pragma once

#include <starwake/platform/failure.hpp>
#include <starwake/view/bitmap.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace starwake::platform {

/// Checked against a file's header before any pixel is allocated.
struct ImageLimits {
    int side = 65'536;
    std::int64_t pixels = std::int64_t{64} << 20;
};

inline constexpr ImageLimits sprite_limits{8192, std::int64_t{16} << 20};

/// Decodes PNG, BMP, JPEG or SVG (at its own size), told apart by content. Gamma and colour profiles are
/// ignored, so a pixel has the value that was painted. Needs no display. Throws Failure.
view::Bitmap decode_image(std::string_view bytes, ImageLimits limits = {});

/// The bytes of a PNG file.
std::string encode_png(const view::Bitmap& bitmap);

}  // namespace starwake::platform
