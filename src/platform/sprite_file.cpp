#include "sprite_file.hpp"

#include <starwake/platform/storage.hpp>

#include "decoders.hpp"
#include "filters.hpp"

namespace starwake::platform {
namespace {

/// Reads as a solid thing whether it stands in for a bullet or a boss.
constexpr std::string_view stand_in_svg = R"svg(<svg viewBox="0 0 32 32">
  <path d="M10 2H22L30 10V22L22 30H10L2 22V10Z" fill="#8a4fa8" stroke="#160b22" stroke-width="3"/>
  <path d="M11 4.5H21L27.5 11V21L21 27.5H11L4.5 21V11Z" fill="none" stroke="#f0b8ff" stroke-width="1.5"/>
  <path d="M16 9L23 16L16 23L9 16Z" fill="#ffffff"/>
</svg>)svg";

view::PixelSize within_sprite_limit(view::PixelSize size) {
    const std::int64_t longest = std::max({size.width, size.height, view::max_sprite_side});
    const auto shrunk = [longest](std::int64_t side) {
        return std::max(1, static_cast<int>(side * view::max_sprite_side / longest));
    };
    return {shrunk(size.width), shrunk(size.height)};
}

view::Bitmap frame_of_strip(view::Bitmap strip, int frame, int frames) {
    if (frames == 1) return strip;
    const auto left = static_cast<int>(std::int64_t{frame} * strip.width / frames);
    const auto right = static_cast<int>(std::int64_t{frame + 1} * strip.width / frames);
    return cropped(strip, {left, 0, std::max(right, left + 1), strip.height});
}

view::Bitmap read_frame(const std::filesystem::path& file, view::PixelSize size, int frame, int frames) {
    const std::string bytes = read_file(file, largest_image_file);
    if (!looks_like_svg(bytes)) {
        return resized(frame_of_strip(decode_image(bytes, sprite_limits), frame, frames), size);
    }
    const std::int64_t widest_strip = sprite_limits.pixels / size.height;
    const auto strip_width = static_cast<int>(std::min(std::int64_t{size.width} * frames, widest_strip));
    return resized(frame_of_strip(rasterise_svg(bytes, {strip_width, size.height}), frame, frames), size);
}

view::Bitmap plain_sprite(const std::filesystem::path& file, const view::SpriteRequest& request) {
    const view::PixelSize size = within_sprite_limit(request.size);
    const int frames = std::max(1, request.frames);
    try {
        return read_frame(file, size, std::clamp(request.frame, 0, frames - 1), frames);
    } catch (const Failure&) {
        // Loading reports damaged files; one that breaks later, in mid-save perhaps, must not stop the game.
        return rasterise_svg(stand_in_svg, size);
    }
}

}  // namespace

view::Size sprite_file_size(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, largest_image_file);
    if (looks_like_svg(bytes)) return svg_size(bytes);
    const view::Bitmap bitmap = decode_image(bytes, sprite_limits);
    return {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
}

view::Bitmap paint_sprite(const std::filesystem::path& file, const view::SpriteRequest& request) {
    view::Bitmap plain = plain_sprite(file, request);
    if (request.look == view::Look::halo) return halo_of(plain);
    if (request.look == view::Look::silhouette) return silhouette_of(std::move(plain));
    return plain;
}

}  // namespace starwake::platform
