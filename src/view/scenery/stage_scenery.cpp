#include "stage_scenery.hpp"

#include <starwake/view/theme.hpp>

#include "sky.hpp"

namespace starwake::view {
namespace {

/// This is how much of the terrain's scroll the farthest stars share.
constexpr double sky_parallax = 0.12;

}  // namespace

std::optional<Point> landmark_position(const Landmark& landmark, double clock) {
    const Size size = to_size(landmark.size);
    const float extent = (landmark.spin == Angle{} ? size.height : magnitude({size.width, size.height})) / 2;
    const float y = to_float(landmark.y) + real((clock - landmark.at) * to_float(landmark.speed));
    if (y < -extent || y > field_height + extent) return {};
    return Point{to_float(landmark.x), y};
}

void StageScenery::draw_behind(const Canvas& field, const Scene& scene) {
    const Background& look = scene.background();
    backdrop_.draw(field, field_area, look,
                   scene.stage_ticks() * to_float(look.drift) + scene.scroll() * sky_parallax);
    for (const Landmark& landmark : scene.stage.landmarks) {
        if (const auto position = landmark_position(landmark, scene.clock())) {
            field.scenery(landmark.sprite, *position, to_size(landmark.size),
                          {.angle = spin_angle(landmark.spin, scene.stage_ticks()),
                           .tint = faded(white, to_float(landmark.opacity)),
                           .playhead = {scene.stage_ticks()}});
        }
    }
    const float brightness = scene.options.background_brightness * (scene.options.high_contrast ? 0.25f : 1);
    field.rect(field_area, faded(black, 1 - brightness));
}

void StageScenery::draw_around(const Canvas& window, const Scene& scene) {
    const PixelBounds all = window.snapped(window.bounds());
    const PixelBounds field = window.snapped(field_area);
    std::array<PixelBounds, 2> areas{all, all};
    if (all.width() > field.width()) {
        areas[0].right = field.left;
        areas[1].left = field.right;
    } else {
        areas[0].bottom = field.top;
        areas[1].top = field.bottom;
    }
    const bool stale = areas != margin_areas_ || !same_sky(margin_look_, scene.background());
    if (stale) margin_look_ = scene.background();
    margin_areas_ = areas;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (areas[i].empty()) continue;
        if (stale) {
            const SkyWindow sky{areas[i], 3 * field.height(), window.scale(), 0.5f};
            margins_[i] = {window.art(), {areas[i].width(), areas[i].height()}, [look = margin_look_, sky] {
                               return paint_sky(look, sky);
                           }};
        }
        const Image& margin = margins_[i].image();
        window.faded(window.art().presence(margin.id))
            .blit(margin, window.from_pixels({real(areas[i].left), real(areas[i].top)}));
    }
    if (!has_side_panels(window)) return;
    const Colour light = faded(theme::accent, 0.1f);
    window.fade_right({-24, 0, 24, field_height}, faded(light, 0), light);
    window.fade_right({field_width, 0, 24, field_height}, light, faded(light, 0));
    for (const float x : {-2.0f, real(field_width)})
        window.rect({x, 0, 2, field_height}, mix(theme::rule, theme::accent, 0.25f));
}

}  // namespace starwake::view
