#include "formats/decoders.hpp"

#include <fmt/format.h>

namespace starwake::platform {
namespace {

bool looks_like_gif(std::string_view bytes) {
    return bytes.starts_with("GIF8");
}

bool looks_like_webp(std::string_view bytes) {
    return bytes.size() >= 12 && bytes.starts_with("RIFF") && bytes.substr(8, 4) == "WEBP";
}

}  // namespace

Failure damaged(std::string_view format, std::string_view cause) {
    return Failure{fmt::format("the {} is damaged ({}); save it again", format, cause)};
}

void require_within(ImageLimits limits, std::int64_t width, std::int64_t height) {
    if (width <= 0 || height <= 0) throw Failure{"the image has no pixels; save it again"};
    if (width > limits.side || height > limits.side || width * height > limits.pixels) {
        throw Failure{fmt::format(
            "the image is {} x {}, and the limit is {} a side and {} pixels in all; make it smaller", width,
            height, limits.side, limits.pixels)};
    }
}

void take_rows(const gfx::Bitmap& image, const RowCallback& take) {
    for (int y = 0; y < image.height; ++y)
        take(image.height, y, {&image.at(0, y), static_cast<std::size_t>(image.width)});
}

Animation decode_animation(std::string_view bytes, ImageLimits limits) {
    if (bytes.starts_with(png_signature)) return decode_apng(bytes, limits);
    if (looks_like_gif(bytes)) return decode_gif(bytes, limits, Frames::all);
    if (looks_like_webp(bytes)) return decode_webp(bytes, limits, Frames::all);
    return {};
}

gfx::Bitmap decode_image(std::string_view bytes, ImageLimits limits) {
    if (bytes.empty()) throw Failure{"the file is empty; save the image again"};
    if (bytes.starts_with(png_signature)) return decode_png(bytes, limits);
    if (bytes.starts_with("BM")) return decode_bmp(bytes, limits);
    if (bytes.starts_with("\xFF\xD8")) return decode_jpeg(bytes, limits);
    if (looks_like_gif(bytes)) return decode_gif(bytes, limits, Frames::first).picture(0);
    if (looks_like_webp(bytes)) return decode_webp(bytes, limits, Frames::first).picture(0);
    if (looks_like_svg(bytes)) return decode_svg(bytes, limits);
    throw Failure{"this is not a PNG, SVG, JPEG, GIF, WebP or BMP image; save it as one"};
}

void decode_image_rows(std::string_view bytes, const RowCallback& take, ImageLimits limits) {
    if (bytes.starts_with(png_signature) && stream_png(bytes, take, limits)) return;
    take_rows(decode_image(bytes, limits), take);
}

}  // namespace starwake::platform
