#include "terrain.hpp"

#include <starwake/view/layout.hpp>

#include "curves.hpp"

namespace starwake::view {
namespace {

constexpr int gradual_strips = 2;

/// A strip has at most 64 rows of pixels and about as many of the mask, so that a strip is quick to paint at
/// any scale.
int strip_rows(float scale) {
    return std::clamp(static_cast<int>(64 * scale), 1, 64);
}

/// Pulses of light run along a fence, both ways.
void draw_fence(const Canvas& field, const Image& image, Point corner, double time) {
    field.blit(image, corner, {.tint = faded(white, 0.9f + 0.1f * sine_wave(time, 70))});
    for (int pulse = 0; pulse < 4; ++pulse) {
        const float along = cycle(time * (pulse % 2 == 0 ? 1 : -0.7) + pulse * 55, 220);
        const float x = lerp(-60, field_width + 60, along);
        for (const float half_width : {10.0f, 24.0f, 44.0f}) {
            field.clipped({x - half_width, corner.y - 1, 2 * half_width, field_height})
                .blit(image, corner, {.tint = faded(white, 0.2f), .blend = Blend::add});
        }
    }
}

}  // namespace

void Terrain::adopt(const StageDef& stage, float scale) {
    const TerrainLook& look = stage.terrain;
    const bool same_paint = scale == scale_ && look.texture == look_.texture && look.rock == look_.rock &&
                            look.edge == look_.edge && look.fence == look_.fence;
    if (!same_paint) painter_.emplace(look, scale);
    if (!same_paint || stage.walls != mask_ || stage.walls_repeat != repeats_) strips_.clear();
    mask_ = stage.walls;
    repeats_ = stage.walls_repeat;
    look_ = look;
    scale_ = scale;
}

const Terrain::Strip& Terrain::strip(Art& art, std::int64_t index) {
    const auto [entry, is_new] = strips_.try_emplace(index);
    if (is_new) {
        const int rows = strip_rows(scale_);
        const auto paint = [&](Wall kind) {
            const Bitmap* bitmap = painter_->paint(*mask_, repeats_, kind, index * rows, rows);
            return bitmap ? OwnedImage{art, *bitmap} : OwnedImage{};
        };
        entry->second = {paint(Wall::rock), paint(Wall::fence)};
    }
    return entry->second;
}

void Terrain::draw(const Canvas& field, const StageDef& stage, double scroll, double time, bool gradually) {
    adopt(stage, field.scale());
    if (!mask_) return;
    const Rect view = field.bounds();
    const double mask_top = static_cast<double>(walls_at(stage, 0).top) / Fixed::one + scroll;
    const double origin = std::round(mask_top * scale_);
    const int rows = strip_rows(scale_);
    const auto strip_at = [&](float y) {
        return static_cast<std::int64_t>(std::floor((y * scale_ - origin) / rows));
    };
    const std::int64_t first = strip_at(view.y);
    const std::int64_t last = strip_at(view.bottom());
    std::erase_if(strips_,
                  [&](const auto& entry) { return entry.first < first - 2 || entry.first > last + 1; });

    const Point corner = field.to_pixels({});
    int painted = 0;
    for (std::int64_t index = last; index >= first; --index) {
        if (gradually && !strips_.contains(index) && ++painted > gradual_strips) return;
        const Strip& shown = strip(field.art(), index);
        const float top = std::round(corner.y) + real(origin + static_cast<double>(index * rows));
        const Point position = field.from_pixels({corner.x, top});
        if (shown.fence) draw_fence(field, shown.fence.image(), position, time);
        if (shown.rock) field.blit(shown.rock.image(), position);
    }
    strip(field.art(), first - 1);
}

}  // namespace starwake::view
