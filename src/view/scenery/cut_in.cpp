#include "cut_in.hpp"

#include <starwake/language/tr.hpp>
#include <starwake/view/theme.hpp>

#include "noise.hpp"

namespace starwake::view {
namespace {

constexpr Ticks cut_in_ticks = 78;
constexpr Rect cut_in_band{0, 270, field_width, 190};

/// This is a cut-in at one moment.
struct Sweep {
    const CutIn* cut_in;
    std::string_view name;
    float ticks;

    float opening() const {
        return ease_out(ramp(ticks, 0, 12)) * smooth_ramp(ticks, cut_in_ticks, cut_in_ticks - 14);
    }
    /// It rushes in from 1, lingers near 0 and rushes out toward -1.
    float offset() const {
        return 1 - ease_out(ramp(ticks, 0, 16)) + lerp(0.05f, -0.05f, ticks / cut_in_ticks) -
               (1 - ease_out(ramp(ticks, cut_in_ticks, cut_in_ticks - 16)));
    }
};

std::optional<Sweep> present_sweep(const Scene& scene) {
    for (const sim::Slot slot : scene.world.monsters.slots()) {
        const sim::Monster& monster = scene.world.monsters[slot];
        if (monster.phase_ticks >= cut_in_ticks) continue;
        const MonsterDef& kind = scene.content.monsters[monster.kind];
        const Phase& phase = kind.phases[monster.phase];
        if (phase.cut_in)
            return Sweep{&*phase.cut_in, phase.name.empty() ? kind.name : phase.name,
                         std::max(0.0f, real(monster.phase_ticks) - scene.lag)};
    }
    return {};
}

}  // namespace

void draw_cut_in_picture(const Canvas& field, const Scene& scene) {
    const std::optional<Sweep> sweep = present_sweep(scene);
    if (!sweep) return;
    const Canvas canvas = field.faded(sweep->opening() * (scene.options.high_contrast ? 0.35f : 1));
    const Colour colour = to_colour(sweep->cut_in->colour);
    const Rect band =
        Rect::around(cut_in_band.centre(), {field_width, cut_in_band.height * sweep->opening()});
    canvas.fade_right(band, faded(theme::space, 0.75f), faded(shaded(colour, 0.4f), 0.8f));
    for (int i = 0; i < 18; ++i) {
        const float length = lerp(90, 260, hash_noise(i, 1));
        const float x = lerp(field_width, -length,
                             cycle(sweep->ticks / lerp(14, 30, hash_noise(i, 2)) + hash_noise(i, 3), 1));
        canvas.fade_right({x, band.y + band.height * hash_noise(i, 4), length, 1.5f}, faded(colour, 0.35f),
                          faded(colour, 0), Blend::add);
    }
    for (const float y : {band.y - 2, band.bottom()})
        canvas.fade_right({0, y, field_width, 2}, faded(colour, 0.3f), colour);
    canvas.scenery(sweep->cut_in->sprite, band.centre() + Point{90 + 420 * sweep->offset(), -20},
                   to_size(sweep->cut_in->size), {.tint = {200, 200, 200, 220}, .playhead = {sweep->ticks}});
}

void draw_cut_in_name(const Canvas& field, const Scene& scene) {
    const std::optional<Sweep> sweep = present_sweep(scene);
    if (!sweep) return;
    const TextStyle style = theme::shadowed(theme::heading);
    const std::string words = theme::capitals(tr(sweep->name));
    field.faded(sweep->opening())
        .text_within(words, {64 - 260 * sweep->offset(), cut_in_band.bottom() - 30}, field_width - 128,
                     style);
}

}  // namespace starwake::view
