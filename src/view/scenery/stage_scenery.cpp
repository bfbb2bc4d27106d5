#include "stage_scenery.hpp"

#include <starwake/view/theme.hpp>

#include "sky.hpp"

namespace starwake::view {
namespace {

/// This is how much of the terrain's scroll the farthest stars share.
constexpr double sky_parallax = 0.12;
constexpr int cross_fade_ticks = 50;

float brightness_of(const ViewOptions& options) {
    return options.background_brightness * (options.high_contrast ? 0.25f : 1);
}

}  // namespace

std::optional<Point> landmark_position(const Landmark& landmark, double clock) {
    const Size size = to_size(landmark.size);
    const float extent = (landmark.spin == Angle{} ? size.height : magnitude({size.width, size.height})) / 2;
    const float y = to_float(landmark.y) + real((clock - landmark.at) * to_float(landmark.speed));
    if (y < -extent || y > field_height + extent) return {};
    return Point{to_float(landmark.x), y};
}

const Background& present_background(const sim::World& world, const Content& content) {
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        const std::optional<Background>& own =
            content.monsters[monster.kind].phases[monster.phase].background;
        if (own) return *own;
    }
    const Background* triggered = sim::triggered_background(world, content);
    return triggered != nullptr ? *triggered : sim::stage_of(world, content).background;
}

void StageScenery::observe(const sim::World& world, const Content& content) {
    const Background& wanted = present_background(world, content);
    const bool same_stage = std::exchange(stage_number_, world.stage.number) == world.stage.number;
    fade_left_ = same_stage ? std::max(0, fade_left_ - 1) : 0;
    if (wanted == present_.look) return;
    if (same_stage) {
        fade_left_ = wanted == leaving_.look ? cross_fade_ticks - fade_left_ : cross_fade_ticks;
        std::swap(present_, leaving_);
    }
    present_.look = wanted;
}

float StageScenery::arrival(const Scene& scene) const {
    return fade_left_ == 0 ? 1 : smooth_ramp(real(fade_left_) + scene.lag, cross_fade_ticks, 1);
}

void StageScenery::draw_layers(const Canvas& field, const Scene& scene, LayerHeight height) const {
    const float shown = arrival(scene);
    if (shown < 1) draw_background_layers(field.faded(1 - shown), scene, leaving_.look, height);
    draw_background_layers(field.faded(shown), scene, present_.look, height);
}

void StageScenery::draw_behind(const Canvas& field, const Scene& scene) {
    if (const Background& wanted = present_background(scene.world, scene.content); wanted != present_.look) {
        present_.look = wanted;
        fade_left_ = 0;
    }
    const auto draw_sky = [&](Sky& sky, float opacity) {
        sky.is_painted = true;
        sky.backdrop.draw(field.faded(opacity), field_area, sky.look,
                          scene.stage_ticks() * to_float(sky.look.drift) + scene.scroll() * sky_parallax);
    };
    if (fade_left_ > 0) {
        draw_sky(leaving_, 1);
    } else if (leaving_.is_painted) {
        leaving_ = {};
    }
    draw_sky(present_, arrival(scene));
    for (const Landmark& landmark : scene.stage.landmarks) {
        if (const auto position = landmark_position(landmark, scene.clock())) {
            field.scenery(landmark.sprite, *position, to_size(landmark.size),
                          {.angle = spin_angle(landmark.spin, scene.stage_ticks()),
                           .tint = faded(white, to_float(landmark.opacity)),
                           .playhead = {scene.stage_ticks()}});
        }
    }
    draw_layers(field, scene, LayerHeight::behind);
    field.rect(field_area, faded(black, 1 - brightness_of(scene.options)));
}

void StageScenery::draw_above(const Canvas& field, const Scene& scene) const {
    draw_layers(field.faded(brightness_of(scene.options)), scene, LayerHeight::above);
}

void StageScenery::Sky::draw_margins(const Canvas& window) {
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
    if (areas != margin_areas || !same_sky(margin_look, look)) {
        margin_look = look;
        margin_areas = areas;
        margin = {};
        const PixelSize size{std::max(areas[0].width(), areas[1].width()),
                             std::max(areas[0].height(), areas[1].height())};
        const SkyWindow sky{{all.left, all.top, all.left + size.width, all.top + size.height},
                            3 * field.height(),
                            window.scale(),
                            0.5f};
        if (!sky.area.empty())
            margin = {window.art(), size, [painted = look, sky] { return paint_sky(painted, sky); }};
    }
    if (!margin) return;
    const Canvas shown = window.faded(window.art().presence(margin.image().id));
    // Each copy meets the field. If one side is a pixel shorter, the window's edge cuts that pixel off.
    const PixelSize size = margin.image().size;
    shown.blit(margin.image(),
               window.from_pixels({real(areas[0].right - size.width), real(areas[0].bottom - size.height)}));
    shown.blit(margin.image(), window.from_pixels({real(areas[1].left), real(areas[1].top)}));
}

void StageScenery::draw_around(const Canvas& window, const Scene& scene) {
    if (fade_left_ > 0) leaving_.draw_margins(window);
    present_.draw_margins(window.faded(arrival(scene)));
    if (!has_side_panels(window)) return;
    const Colour light = faded(theme::accent, 0.1f);
    window.fade_right({-24, 0, 24, field_height}, faded(light, 0), light);
    window.fade_right({field_width, 0, 24, field_height}, light, faded(light, 0));
    for (const float x : {-2.0f, real(field_width)})
        window.rect({x, 0, 2, field_height}, mix(theme::rule, theme::accent, 0.25f));
}

}  // namespace starwake::view
