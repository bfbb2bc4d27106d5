#include "composite.hpp"
#include "placement.hpp"

#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/composite_simd.cpp"
#include <hwy/foreach_target.h>

#include "draw_images-inl.hpp"
#include "draw_shapes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::platform::HWY_NAMESPACE {

void draw_layer(const RenderTarget& target, const Layer& layer, std::span<gfx::Point> nearby) {
    if (layer.command->shape == gfx::Shape::triangles) {
        // No corner is further from the first than the height of their box.
        const float y = layer.centres.front().y, reach = 2 * layer.extent;
        if (y + reach > static_cast<float>(target.clip.top) &&
            y - reach < static_cast<float>(target.clip.bottom))
            draw_triangles(target, layer.centres, layer.colours);
        return;
    }
    const float above = static_cast<float>(target.clip.top) - layer.extent;
    const float below = static_cast<float>(target.clip.bottom) + layer.extent;
    const std::size_t batch = nearby.size();
    for (std::size_t first = 0; first < layer.centres.size(); first += batch) {
        // This loop has no branch, since which centres are near the band cannot be predicted.
        std::size_t count = 0;
        for (const gfx::Point centre :
             layer.centres.subspan(first, std::min(batch, layer.centres.size() - first))) {
            nearby[count] = centre;
            count += static_cast<std::size_t>(centre.y > above) & static_cast<std::size_t>(centre.y < below);
        }
        if (count == 0) continue;
        if (layer.image) {
            draw_images(target, *layer.image, *layer.command, nearby.first(count));
        } else {
            draw_shapes(target, *layer.command, nearby.first(count));
        }
    }
}

void draw_band(std::span<const Layer> layers, gfx::Colour background, const FrameBuffer& frame, int top,
               int bottom) {
    // Kernels run past the end of a row, but never past the end of their frame: so it ends with the band.
    const FrameBuffer so_far{frame.pixels, frame.width, bottom, frame.stride};
    const gfx::PixelBounds band{0, top, frame.width, bottom};
    if (background.a != 0) fill_box({so_far, band}, band, background);
    gfx::Point nearby[256];
    for (const Layer& layer : layers) {
        const RenderTarget target{so_far, intersection(band, layer.command->clip)};
        if (!target.clip.empty()) draw_layer(target, layer, nearby);
    }
}

}  // namespace starwake::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::platform {

HWY_EXPORT(draw_band);

void composite_band(std::span<const Layer> layers, gfx::Colour background, const FrameBuffer& frame, int top,
                    int bottom) {
    HWY_DYNAMIC_DISPATCH(draw_band)(layers, background, frame, top, bottom);
}

}  // namespace starwake::platform
#endif
