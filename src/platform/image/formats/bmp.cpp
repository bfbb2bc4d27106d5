#include "decoders.hpp"
#include "sdl.hpp"

#include <SDL_image.h>

namespace starwake::platform {
namespace {

void require_bmp_within(ImageLimits limits, std::string_view bytes) {
    const auto word = [&](std::size_t at) {
        if (at + 1 >= bytes.size()) throw Failure{"the image is cut short; save it again"};
        return std::uint32_t{static_cast<unsigned char>(bytes[at + 1])} << 8 |
               static_cast<unsigned char>(bytes[at]);
    };
    const auto whole = [&](std::size_t at) -> std::int64_t {
        return static_cast<std::int32_t>(word(at) | word(at + 2) << 16);
    };
    constexpr int oldest_header_size = 12;
    if (whole(14) == oldest_header_size) return require_within(limits, word(18), word(20));
    // A negative height means that the rows run from the top.
    require_within(limits, whole(18), std::abs(whole(22)));
}

}  // namespace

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

gfx::Bitmap decode_with_sdl(std::string_view bytes, const char* type) {
    const OwnedSurface surface{IMG_LoadTyped_RW(stream_of(bytes), SDL_TRUE, type)};
    if (!surface) throw damaged(type, SDL_GetError());
    return bitmap_of(*surface);
}

gfx::Bitmap decode_bmp(std::string_view bytes, ImageLimits limits) {
    require_bmp_within(limits, bytes);
    return decode_with_sdl(bytes, "BMP");
}

}  // namespace starwake::platform
