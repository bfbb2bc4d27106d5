#include "decoders.hpp"
#include "sdl.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <cmath>

namespace starwake::platform {
namespace {

constexpr std::string_view png_signature = "\x89PNG";

std::uint32_t header_byte(std::string_view bytes, std::size_t at) {
    if (at >= bytes.size()) throw Failure{"the image is cut short; save it again"};
    return static_cast<unsigned char>(bytes[at]);
}

void require_bmp_within(ImageLimits limits, std::string_view bytes) {
    const auto word = [&](std::size_t at) {
        return header_byte(bytes, at) | header_byte(bytes, at + 1) << 8;
    };
    const auto whole = [&](std::size_t at) -> std::int64_t {
        return static_cast<std::int32_t>(word(at) | word(at + 2) << 16);
    };
    constexpr int oldest_header_size = 12;
    if (whole(14) == oldest_header_size) return require_within(limits, word(18), word(20));
    // A negative height means that the rows run from the top.
    require_within(limits, whole(18), std::abs(whole(22)));
}

void require_jpeg_within(ImageLimits limits, std::string_view bytes) {
    const auto word = [&](std::size_t at) {
        return header_byte(bytes, at) << 8 | header_byte(bytes, at + 1);
    };
    for (std::size_t at = 2;; at += 2 + word(at + 2)) {
        while (word(at) == 0xFFFF) ++at;
        const std::uint32_t marker = word(at);
        // Decoders skip stray bytes and markers that have no length, and so would find another size than
        // this.
        if (marker < 0xFFC0 || (marker >= 0xFFD0 && marker <= 0xFFDA)) {
            throw Failure{"the JPEG is damaged; save it again"};
        }
        const bool starts_frame =
            marker <= 0xFFCF && marker != 0xFFC4 && marker != 0xFFC8 && marker != 0xFFCC;
        if (!starts_frame) continue;
        require_within(limits, word(at + 7), word(at + 5));
        // The decoder would fill the rest of a cut-off picture with grey.
        if (bytes.find("\xFF\xD9", at) == std::string_view::npos) {
            throw Failure{"the image is cut short; save it again"};
        }
        return;
    }
}

gfx::Bitmap decode_with_sdl(std::string_view bytes, const char* type) {
    const OwnedSurface surface{IMG_LoadTyped_RW(stream_of(bytes), SDL_TRUE, type)};
    if (!surface) throw Failure{fmt::format("the {} is damaged ({}); save it again", type, SDL_GetError())};
    return bitmap_of(*surface);
}

}  // namespace

void require_within(ImageLimits limits, std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) throw Failure{"the image has no pixels; save it again"};
    if (width > limits.side || height > limits.side || width * height > limits.pixels) {
        throw Failure{fmt::format(
            "the image is {} x {}, and the limit is {} a side and {} pixels in all; make it smaller", width,
            height, limits.side, limits.pixels)};
    }
}

gfx::Bitmap bitmap_of(SDL_Surface& surface) {
    // Converting also turns a palette or a colour key into alpha.
    const bool ready = surface.format->format == SDL_PIXELFORMAT_RGBA32;
    const OwnedSurface converted{ready ? nullptr
                                       : SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0)};
    const SDL_Surface* rgba = checked(ready ? &surface : converted.get(), "the image cannot be converted");
    gfx::Bitmap bitmap{rgba->w, rgba->h};
    SDL_ConvertPixels(rgba->w, rgba->h, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch,
                      SDL_PIXELFORMAT_RGBA32, bitmap.pixels.data(), rgba->w * 4);
    return bitmap;
}

gfx::Bitmap decode_image(std::string_view bytes, ImageLimits limits) {
    if (bytes.empty()) throw Failure{"the file is empty; save the image again"};
    if (bytes.starts_with(png_signature)) return decode_png(bytes, limits);
    if (bytes.starts_with("BM")) {
        require_bmp_within(limits, bytes);
        return decode_with_sdl(bytes, "BMP");
    }
    if (bytes.starts_with("\xFF\xD8")) {
        require_jpeg_within(limits, bytes);
        return decode_with_sdl(bytes, "JPEG");
    }
    if (!looks_like_svg(bytes)) throw Failure{"this is not a PNG, SVG, BMP or JPEG image; save it as one"};
    const gfx::Size size = svg_size(bytes);
    const auto whole = [](float length) {
        return static_cast<int>(std::clamp(std::round(length), 1.0f, 1e9f));
    };
    require_within(limits, whole(size.width), whole(size.height));
    return rasterise_svg(bytes, {whole(size.width), whole(size.height)});
}

void decode_image_rows(std::string_view bytes, const RowCallback& take, ImageLimits limits) {
    if (bytes.starts_with(png_signature) && stream_png(bytes, take, limits)) return;
    const gfx::Bitmap image = decode_image(bytes, limits);
    for (int y = 0; y < image.height; ++y)
        take(image.height, y, {&image.at(0, y), static_cast<std::size_t>(image.width)});
}

}  // namespace starwake::platform
