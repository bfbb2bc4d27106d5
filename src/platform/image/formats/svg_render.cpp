#include <starwake/platform/allocator.hpp>

#include "decoders.hpp"
#include "image/premultiplied_image.hpp"
#include "sdl.hpp"
#include "text/fonts.hpp"
#include "timed_drawing.hpp"

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include <algorithm>

namespace starwake::platform {
namespace {

using SvgHandle = OwnedGObject<RsvgHandle>;

/// Cairo's surfaces end at 32,767 px, so a larger drawing is made in tiles.
constexpr int svg_tile_side = 32'000;
constexpr std::size_t large_svg_bytes = 50'000;

[[noreturn]] void fail_to_draw(GError* error) {
    const Owned<GError, g_error_free> owned{error};
    throw Failure{
        fmt::format("the SVG cannot be drawn ({})", error ? g_strchomp(error->message) : "no cause given")};
}

/// The handle has no base address, so librsvg follows no reference but a data: URI.
SvgHandle read_svg(std::string_view bytes, RsvgHandleFlags flags, GError** error) {
    const OwnedGObject<GInputStream> stream{
        g_memory_input_stream_new_from_data(bytes.data(), std::ssize(bytes), nullptr)};
    return SvgHandle{rsvg_handle_new_from_stream_sync(stream.get(), nullptr, flags, nullptr, error)};
}

SvgHandle open_svg(std::string_view bytes) {
    constexpr double css_dpi = 96;
    SvgHandle handle = read_svg(bytes, RSVG_HANDLE_FLAGS_NONE, nullptr);
    // Release 1 took loose XML, which librsvg refuses. The tidied text has no entities to expand, so it needs
    // none of the parser's limits, which a large embedded picture would break.
    GError* error = nullptr;
    if (!handle) handle = read_svg(tidied_svg(bytes), RSVG_HANDLE_FLAG_UNLIMITED, &error);
    if (!handle) fail_to_draw(error);
    rsvg_handle_set_dpi(handle.get(), css_dpi);
    return handle;
}

/// Fonts are slow to read, and few drawings need them. Text can hide in an embedded SVG, or in UTF-16.
bool may_have_text(std::string_view bytes) {
    return bytes.find("text") != std::string_view::npos ||
           bytes.find("image/svg") != std::string_view::npos || bytes.find('\0') != std::string_view::npos;
}

/// librsvg takes a surface as large as the tile for each translucent part, so a large drawing is made in
/// bands to save memory. A filter would be worked out whole for every band.
int svg_tile_height(std::string_view bytes, int width) {
    constexpr int band_pixels = 200'000;
    if (bytes.find("filter") != std::string_view::npos) return svg_tile_side;
    return std::clamp(band_pixels / std::max(width, 1), 256, svg_tile_side);
}

void draw_svg_tile(RsvgHandle& handle, gfx::Size own, gfx::PixelBounds tile, gfx::Bitmap& bitmap) {
    const Owned<cairo_surface_t, cairo_surface_destroy> surface{
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, tile.width(), tile.height())};
    const Owned<cairo_t, cairo_destroy> cairo{cairo_create(surface.get())};
    if (cairo_status(cairo.get()) != CAIRO_STATUS_SUCCESS) throw std::bad_alloc{};
    const RsvgRectangle viewport{0, 0, own.width, own.height};
    cairo_translate(cairo.get(), -tile.left, -tile.top);
    cairo_scale(cairo.get(), bitmap.width / viewport.width, bitmap.height / viewport.height);
    GError* error = nullptr;
    if (!rsvg_handle_render_document(&handle, cairo.get(), &viewport, &error)) fail_to_draw(error);

    cairo_surface_flush(surface.get());
    const auto* row = reinterpret_cast<const Pixel*>(cairo_image_surface_get_data(surface.get()));
    const std::size_t stride = cairo_image_surface_get_stride(surface.get()) / sizeof(Pixel);
    for (int y = tile.top; y < tile.bottom; ++y, row += stride)
        std::transform(row, row + tile.width(), &bitmap.at(tile.left, y), straight_colour);
}

}  // namespace

gfx::Bitmap rasterise_svg(std::string_view bytes, gfx::PixelSize size) {
    const gfx::Size own = svg_size(bytes);
    if (may_have_text(bytes)) use_bundled_fonts_on_this_thread();
    SvgHandle handle = open_svg(bytes);
    gfx::Bitmap bitmap{size.width, size.height};
    const int tile_height = svg_tile_height(bytes, size.width);
    for (int top = 0; top < size.height; top += tile_height) {
        for (int left = 0; left < size.width; left += svg_tile_side) {
            const gfx::PixelBounds tile{left, top, std::min(size.width, left + svg_tile_side),
                                        std::min(size.height, top + tile_height)};
            draw_svg_tile(*handle, own, tile, bitmap);
        }
    }
    // librsvg takes 4 kB of small blocks for each element, which the heap would hold on to.
    handle.reset();
    if (bytes.size() > large_svg_bytes) trim_heap();
    return bitmap;
}

gfx::Bitmap decode_svg(std::string_view bytes, ImageLimits limits) {
    return TimedDrawing{rasterise_svg, bytes, svg_pixel_size(bytes, limits)}.result();
}

}  // namespace starwake::platform
