#include "sprite_file.hpp"

#include <starwake/base/read_file.hpp>

#include "decoders.hpp"
#include "filters.hpp"

namespace starwake::platform {
namespace {

/// Reads as a solid thing whether it stands in for a bullet or a boss.
constexpr std::string_view placeholder_svg = R"svg(<svg viewBox="0 0 32 32">
  <path d="M10 2H22L30 10V22L22 30H10L2 22V10Z" fill="#8a4fa8" stroke="#160b22" stroke-width="3"/>
  <path d="M11 4.5H21L27.5 11V21L21 27.5H11L4.5 21V11Z" fill="none" stroke="#f0b8ff" stroke-width="1.5"/>
  <path d="M16 9L23 16L16 23L9 16Z" fill="#ffffff"/>
</svg>)svg";

gfx::PixelSize within_sprite_limit(gfx::PixelSize size) {
    const std::int64_t longest = std::max({size.width, size.height, gfx::max_sprite_side});
    const auto shrunk = [longest](std::int64_t side) {
        return std::max(1, static_cast<int>(side * gfx::max_sprite_side / longest));
    };
    return {shrunk(size.width), shrunk(size.height)};
}

gfx::Bitmap plain_sprite(const std::filesystem::path& file, gfx::PixelSize size) {
    try {
        const std::string bytes = read_file(file, largest_image_file);
        return looks_like_svg(bytes) ? rasterise_svg(bytes, size)
                                     : resized(decode_image(bytes, sprite_limits), size);
    } catch (const Failure&) {
        // Loading reports corrupt files; one that breaks later, in mid-save perhaps, must not stop the game.
        return rasterise_svg(placeholder_svg, size);
    }
}

}  // namespace

gfx::Size sprite_file_size(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, largest_image_file);
    if (looks_like_svg(bytes)) return svg_size(bytes);
    const gfx::Bitmap bitmap = decode_image(bytes, sprite_limits);
    return {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
}

gfx::Bitmap paint_sprite(const std::filesystem::path& file, gfx::PixelSize size, gfx::SpriteEffect effect) {
    gfx::Bitmap plain = plain_sprite(file, within_sprite_limit(size));
    if (effect == gfx::SpriteEffect::halo) return halo_of(plain);
    return plain;
}

}  // namespace starwake::platform
