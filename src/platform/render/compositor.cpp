#include <starwake/platform/compositor.hpp>

#include <starwake/platform/worker.hpp>
#include "composite.hpp"
#include "placement.hpp"

namespace starwake::platform {
namespace {

std::vector<Layer> layers_of(const gfx::DrawList& list, const ArtStore& art) {
    std::vector<Layer> layers;
    layers.reserve(list.commands.size());
    for (const gfx::DrawCommand& command : list.commands) {
        const bool is_image = command.shape == gfx::Shape::image;
        const PremultipliedImage* image = is_image ? art.find_image(command.image) : nullptr;
        if (!is_drawable(command) || (is_image && (!image || image->runs.empty()))) continue;
        gfx::Size size = command.size;
        if (command.shape == gfx::Shape::ring) size.height = size.width;
        if (image) {
            size.width += size.width / static_cast<float>(image->width);
            size.height += size.height / static_cast<float>(image->height);
        }
        const float height = command.angle == 0 ? size.height : std::hypot(size.width, size.height);
        layers.push_back(
            {&command, image, list.centres_of(command), height / 2 + 2, list.colours_of(command)});
    }
    return layers;
}

/// Returns the areas that large opaque images hide, from left to right.
std::vector<gfx::PixelBounds> hidden_areas(std::span<const Layer> layers) {
    std::vector<gfx::PixelBounds> areas;
    for (const auto& [command, image, centres, extent, colours] : layers) {
        if (!image || !image->opaque || !is_unfiltered(*command, *image) || centres.size() != 1) continue;
        if (command->tint.a != 255 || command->blend != gfx::Blend::alpha ||
            !is_in_draw_range(centres[0].x, centres[0].y))
            continue;
        areas.push_back(intersection(command->clip, snapped_box(centres[0], command->size)));
    }
    std::ranges::sort(areas, {}, &gfx::PixelBounds::left);
    return areas;
}

bool hides_all(std::span<const gfx::PixelBounds> areas, gfx::PixelBounds band) {
    for (const gfx::PixelBounds& area : areas) {
        if (area.left <= band.left && area.top <= band.top && area.bottom >= band.bottom)
            band.left = std::max(band.left, area.right);
    }
    return band.empty();
}

/// A band should stay in a core's own cache while all its layers are drawn. But each band looks at every
/// centre, so a crowd gets fewer and taller ones.
int band_count(const FrameBuffer& frame, std::size_t centres) {
    constexpr std::int64_t pixels_in_a_band = std::int64_t{64} * 1024;
    constexpr std::int64_t tests_in_a_frame = 100'000;
    const std::int64_t for_the_cache = 1 + std::int64_t{frame.width} * frame.height / pixels_in_a_band;
    const std::int64_t affordable =
        std::max<std::int64_t>(4, tests_in_a_frame / static_cast<std::int64_t>(centres + 1));
    return static_cast<int>(std::min({for_the_cache, affordable, std::int64_t{frame.height}}));
}

}  // namespace

void composite(const gfx::DrawList& list, const ArtStore& art, const FrameBuffer& frame) {
    const std::vector<Layer> layers = layers_of(list, art);
    const int bands = band_count(frame, list.centres.size() - list.corner_colours.size());
    const std::vector<gfx::PixelBounds> hidden = hidden_areas(layers);
    const gfx::Colour background{list.background.r, list.background.g, list.background.b};
    parallel_for(bands, [&](int index) {
        const gfx::PixelBounds band{0, index * frame.height / bands, frame.width,
                                    (index + 1) * frame.height / bands};
        composite_band(layers, hides_all(hidden, band) ? gfx::transparent : background, frame, band.top,
                       band.bottom);
    });
}

gfx::Bitmap render_offscreen(const gfx::DrawList& list, ArtStore& art) {
    std::vector<Pixel> pixels(static_cast<std::size_t>(list.size.width) * list.size.height);
    const FrameBuffer frame{pixels.data(), list.size.width, list.size.height, list.size.width};
    composite(list, art, frame);
    art.end_frame(list.size);
    return opaque_bitmap(frame);
}

}  // namespace starwake::platform
