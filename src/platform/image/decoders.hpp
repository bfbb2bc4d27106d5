#pragma once
// These are the decoders of each image format, which decode_image chooses between.

#include <starwake/gfx/geometry.hpp>
#include <starwake/platform/images.hpp>

#include <cstdint>
#include <string_view>

struct SDL_Surface;

namespace starwake::platform {

inline constexpr std::uintmax_t largest_image_file = std::uintmax_t{256} << 20;

/// Throws Failure unless an image of this size is within the limits.
void require_within(ImageLimits limits, std::int64_t width, std::int64_t height);

gfx::Bitmap decode_png(std::string_view bytes, ImageLimits limits);
/// Returns false, having taken no row, if the file is interlaced and so has no row finished before its end.
bool stream_png(std::string_view bytes, const RowCallback& take, ImageLimits limits);
gfx::Bitmap bitmap_of(SDL_Surface& surface);

bool looks_like_svg(std::string_view bytes);
/// Returns the size that the drawing gives itself. Throws Failure if it is not well-formed or has no size.
gfx::Size svg_size(std::string_view bytes);
/// Draws the whole drawing, stretched to exactly `size`.
gfx::Bitmap rasterise_svg(std::string_view bytes, gfx::PixelSize size);

}  // namespace starwake::platform
