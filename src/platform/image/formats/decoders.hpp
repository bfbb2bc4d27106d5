#pragma once
// These are the decoders of each image format, which decode_image chooses between. All throw Failure.

#include <starwake/gfx/geometry.hpp>
#include <starwake/platform/images.hpp>

#include "animation.hpp"

#include <cstdint>
#include <string_view>

struct SDL_Surface;

namespace starwake::platform {

inline constexpr std::uintmax_t largest_image_file = std::uintmax_t{256} << 20;
inline constexpr std::string_view png_signature = "\x89PNG";

Failure damaged(std::string_view format, std::string_view cause);
/// Throws Failure unless an image of this size is within the limits.
void require_within(ImageLimits limits, std::int64_t width, std::int64_t height);
void take_rows(const gfx::Bitmap& image, const RowCallback& take);

/// Returns no frames, having decoded nothing, if the file's format or its header rules animation out.
Animation decode_animation(std::string_view bytes, ImageLimits limits);

/// Of an animated PNG, it returns the picture that is meant for programs which cannot animate.
gfx::Bitmap decode_png(std::string_view bytes, ImageLimits limits);
/// Returns false, having taken no row, if the file is interlaced and so has no row finished before its end.
bool stream_png(std::string_view bytes, const RowCallback& take, ImageLimits limits);
/// Returns no frames if the PNG is not animated.
Animation decode_apng(std::string_view bytes, ImageLimits limits);

/// The picture is turned upright as its EXIF says.
gfx::Bitmap decode_jpeg(std::string_view bytes, ImageLimits limits);

enum class Frames : std::uint8_t { first, all };
/// These return at least one frame.
Animation decode_gif(std::string_view bytes, ImageLimits limits, Frames wanted);
Animation decode_webp(std::string_view bytes, ImageLimits limits, Frames wanted);

gfx::Bitmap decode_bmp(std::string_view bytes, ImageLimits limits);
gfx::Bitmap decode_with_sdl(std::string_view bytes, const char* type);
gfx::Bitmap bitmap_of(SDL_Surface& surface);

bool looks_like_svg(std::string_view bytes);
/// Returns the size that the drawing gives itself. Throws Failure if it is not well-formed or has no size.
gfx::Size svg_size(std::string_view bytes);
/// Returns the same in whole pixels. Throws Failure also if it is over the limits.
gfx::PixelSize svg_pixel_size(std::string_view bytes, ImageLimits limits);
/// Returns the drawing as strict XML in UTF-8, with every namespace declared and no document type.
std::string tidied_svg(std::string_view bytes);
/// Draws the whole drawing, stretched to exactly `size`. It may never return: see TimedDrawing.
gfx::Bitmap rasterise_svg(std::string_view bytes, gfx::PixelSize size);
/// Draws it at its own size, within a time limit.
gfx::Bitmap decode_svg(std::string_view bytes, ImageLimits limits);

}  // namespace starwake::platform
