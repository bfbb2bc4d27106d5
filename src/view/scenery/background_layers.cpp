#include "background_layers.hpp"

namespace starwake::view {
namespace {

/// A layer over the fight is this thin at most, so that it hides nothing.
constexpr float opacity_above = 1.0f / 3;

/// Copies begin on whole pixels, so some have a pixel less room than others. The sprite fills the larger
/// room.
Size whole_pixel_size(const Canvas& field, const BackgroundLayer& layer) {
    const Size size = to_size(layer.size) * field.scale();
    return Size{std::ceil(size.width), std::ceil(size.height)} * (1 / field.scale());
}

/// This is a row or a column of copies, in pixels. Each keeps its place among the others as they all move.
struct Repeats {
    double start, pitch, moved;

    double edge(std::int64_t copy) const {
        return std::round(start + static_cast<double>(copy) * pitch) + moved;
    }
    std::int64_t first_copy() const {
        return static_cast<std::int64_t>(std::floor((-moved - start - 1) / pitch));
    }
};

void draw_layer(const Canvas& field, const Scene& scene, const BackgroundLayer& layer) {
    const double scale = field.scale();
    const Size size = to_size(layer.size);
    // The travel is rounded from the same origin as the walls' is, so that both step in the same frames.
    const Walls walls = sim::walls_of(scene.world, scene.content);
    const double origin =
        walls.mask ? static_cast<double>(walls.top - scene.world.stage.scroll) / Fixed::one : 0;
    const double travel =
        scene.scroll() * to_float(layer.share) + scene.stage_ticks() * to_float(layer.drift);
    const Repeats down{field_height * scale, size.height * scale,
                       std::round((origin + travel) * scale) - std::round(origin * scale)};
    const double sideways = std::round(scene.stage_ticks() * to_float(layer.drift_x) * scale);
    const Repeats across = layer.x ? Repeats{(to_float(*layer.x) - size.width / 2) * scale,
                                             (field_width + size.width) * scale, sideways}
                                   : Repeats{0, size.width * scale, sideways};
    const Size drawn = whole_pixel_size(field, layer);
    const SpriteStyle style{
        .tint = faded(to_colour(layer.tint), to_float(layer.opacity) * (layer.above ? opacity_above : 1)),
        .blend = layer.light ? Blend::add : Blend::alpha,
        .playhead = {scene.stage_ticks()}};
    const auto units = [scale](double pixels) { return real(pixels / scale); };
    for (std::int64_t row = down.first_copy(); down.edge(row) < field_height * scale; ++row) {
        for (std::int64_t column = across.first_copy(); across.edge(column) < field_width * scale; ++column) {
            const Rect room{units(across.edge(column)), units(down.edge(row)),
                            units(across.edge(column + 1) - across.edge(column)),
                            units(down.edge(row + 1) - down.edge(row))};
            field.clipped(room).scenery(layer.sprite, {room.x + drawn.width / 2, room.y + drawn.height / 2},
                                        drawn, style);
        }
    }
}

}  // namespace

void draw_background_layers(const Canvas& field, const Scene& scene, const Background& look,
                            LayerHeight height) {
    for (const BackgroundLayer& layer : look.layers) {
        if (layer.above == (height == LayerHeight::above)) draw_layer(field, scene, layer);
    }
}

void preload_background_layers(const Canvas& field, const Background& look) {
    for (const BackgroundLayer& layer : look.layers)
        field.preload(layer.sprite, whole_pixel_size(field, layer));
}

}  // namespace starwake::view
