#pragma once

#include <starwake/base/failure.hpp>
#include <starwake/gfx/bitmap.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace starwake::platform {

/// These limits are checked against a file's header before any pixel is allocated.
struct ImageLimits {
    int side = 65'536;
    std::int64_t pixels = std::int64_t{64} << 20;
};

inline constexpr ImageLimits sprite_limits{8192, std::int64_t{16} << 20};

/// Decodes PNG, JPEG, GIF, WebP, BMP or SVG (at its own size), told apart by content. An animation gives one
/// picture. Gamma and colour profiles are ignored, so a pixel has the value that was painted. It needs no
/// display. Throws Failure, also if an SVG takes too long to draw.
gfx::Bitmap decode_image(std::string_view bytes, ImageLimits limits = {});

using RowCallback = std::function<void(int height, int y, std::span<const gfx::Colour> row)>;

/// Decodes the same pixels, a row at a time from the top. An ordinary PNG is never whole in memory, however
/// tall.
void decode_image_rows(std::string_view bytes, const RowCallback& take, ImageLimits limits = {});

/// Decodes a wall image as release 1 did, mistakes and all, for the replays that carry such images.
void decode_version_1_rows(std::string_view bytes, const RowCallback& take);

/// Returns where a sprite sheet's JSON would be, whether or not it has one.
std::filesystem::path sheet_json_of(const std::filesystem::path& picture);

/// Returns the bytes of a PNG file.
std::string encode_png(const gfx::Bitmap& bitmap);

}  // namespace starwake::platform
