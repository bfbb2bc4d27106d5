#include "stage_scenery.hpp"

#include <starwake/view/theme.hpp>

#include "monster_view.hpp"
#include "sky.hpp"

namespace starwake::view {
namespace {

/// How much of the terrain's scroll the farthest stars share.
constexpr double sky_parallax = 0.12;
constexpr Ticks warming_ticks = 3 * ticks_per_second;

/// Where a landmark is at this time, if it can be seen.
std::optional<Point> landmark_place(const Landmark& landmark, double clock) {
    const Size size = to_size(landmark.size);
    const float reach = (landmark.spin == Angle{} ? size.height : magnitude({size.width, size.height})) / 2;
    const float y = to_float(landmark.y) + real((clock - landmark.at) * to_float(landmark.speed));
    if (y < -reach || y > field_height + reach) return {};
    return Point{to_float(landmark.x), y};
}

void warm_monster(const Canvas& field, const Content& content, MonsterId id, std::size_t phase,
                  bool is_part) {
    const MonsterDef& kind = content.monsters[id];
    if (phase >= kind.phases.size()) return;
    warm_figure(field, look_of(kind, phase), to_size(kind.size), is_part);
    for (const Part& part : phase == 0 ? kind.parts : kind.phases[phase].parts) {
        warm_figure(field, look_of(content.monsters[part.monster], 0),
                    to_size(content.monsters[part.monster].size), true);
    }
}

}  // namespace

void StageScenery::draw_behind(const Canvas& field, const Scene& scene) {
    const Background& look = scene.stage.background;
    backdrop_.draw(field, field_area, look,
                   scene.stage_ticks() * to_float(look.drift) + scene.scroll() * sky_parallax);
    for (const Landmark& landmark : scene.stage.landmarks) {
        if (const auto place = landmark_place(landmark, scene.clock())) {
            field.sprite(landmark.sprite, *place, to_size(landmark.size),
                         {.angle = spun(landmark.spin, scene.stage_ticks()),
                          .tint = faded(white, to_float(landmark.opacity))});
        }
    }
    const float brightness = scene.options.background_brightness * (scene.options.high_contrast ? 0.25f : 1);
    field.rect(field_area, faded(black, 1 - brightness));
}

void StageScenery::draw_around(const Canvas& window, const Scene& scene) {
    const auto pixels = [&](Rect area) {
        const Point from = window.to_pixels({area.x, area.y});
        const Point to = window.to_pixels({area.right(), area.bottom()});
        return PixelRect{floor_int(from.x + 0.5f), floor_int(from.y + 0.5f), floor_int(to.x + 0.5f),
                         floor_int(to.y + 0.5f)};
    };
    const PixelRect all = pixels(window.bounds());
    const PixelRect field = pixels(field_area);
    std::array<PixelRect, 2> areas{all, all};
    if (all.width() > field.width()) {
        areas[0].right = field.left;
        areas[1].left = field.right;
    } else {
        areas[0].bottom = field.top;
        areas[1].top = field.bottom;
    }
    const bool stale = areas != margin_areas_ || !same_sky(margin_look_, scene.stage.background);
    if (stale) margin_look_ = scene.stage.background;
    margin_areas_ = areas;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        if (areas[i].empty()) continue;
        if (stale) {
            margins_[i] = {window.art(),
                           paint_sky(margin_look_, {areas[i], 3 * field.height(), window.scale(), 0.5f})};
        }
        window.blit(margins_[i].image(), window.from_pixels({real(areas[i].left), real(areas[i].top)}));
    }
    if (!has_side_panels(window)) return;
    const Colour light = faded(theme::accent, 0.1f);
    window.fade_right({-24, 0, 24, field_height}, faded(light, 0), light);
    window.fade_right({field_width, 0, 24, field_height}, light, faded(light, 0));
    for (const float x : {-2.0f, real(field_width)})
        window.rect({x, 0, 2, field_height}, mix(theme::rule, theme::accent, 0.25f));
}

void warm_coming_sprites(const Canvas& field, const Scene& scene) {
    const sim::World& world = scene.world;
    for (const Landmark& landmark : scene.stage.landmarks) {
        if (landmark_place(landmark, scene.clock() + warming_ticks))
            field.warm(landmark.sprite, to_size(landmark.size));
    }
    MonsterId last;
    const std::vector<Arrival>& arrivals = scene.stage.arrivals;
    const std::size_t end = std::min<std::size_t>(arrivals.size(), world.progress.next_arrival + 64);
    for (std::size_t i = world.progress.next_arrival;
         i < end && arrivals[i].at < world.progress.clock + warming_ticks; ++i) {
        if (std::exchange(last, arrivals[i].monster) != arrivals[i].monster)
            warm_monster(field, scene.content, last, 0, false);
    }
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (monster.of_boss)
            warm_monster(field, scene.content, monster.kind, monster.phase + 1U, bool{monster.mount.parent});
    }
}

}  // namespace starwake::view
