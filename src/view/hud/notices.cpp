#include "notices.hpp"

#include <fmt/format.h>
#include <starwake/language/tr.hpp>
#include <starwake/view/theme.hpp>

namespace starwake::view {
namespace {

constexpr float field_middle = field_width / 2.0f;

void draw_title_card(const Canvas& field, const Scene& scene) {
    const float ticks = real(scene.stage_ticks());
    const float shown = ramp(ticks, 10, 34) * ramp(ticks, 170, 140);
    const bool from_the_start = scene.world.stage.number > 0 || scene.world.setup.start_clock == 0;
    if (shown == 0 || !from_the_start || scene.world.stage.tally_ticks > 0) return;
    const Canvas canvas = field.faded(shown);
    const float opened = ease_out(ramp(ticks, 10, 70));
    canvas.glow(Rect::around({field_middle, 232}, {640, 200}), faded(theme::space, 0.6f), Blend::alpha);
    canvas.text(stage_number(scene), {field_middle, 184},
                theme::shadowed({.size = 20, .colour = theme::accent, .align = Align::centre, .spacing = 6}));
    TextStyle style =
        theme::shadowed({.size = 48, .colour = theme::text, .align = Align::centre, .spacing = 6});
    const std::string name = theme::capitals(tr(scene.stage.name));
    if (canvas.measure(name, style) > field_width - 48)
        style = theme::shadowed(theme::centred(theme::heading));
    style = canvas.shrunk(name, field_width - 48, style);
    const std::string fitted = canvas.elide(name, field_width - 48, style);
    style.spacing *= opened;
    canvas.text(fitted, {field_middle, 228}, style);
    theme::divider(canvas, {field_middle, 260}, 480 * opened, theme::accent);
    const std::string subtitle =
        scene.world.sector ? tr("Seed {0}", scene.world.setup.seed) : tr(scene.stage.subtitle);
    canvas.paragraph(subtitle, {32, 272, field_width - 64, 64},
                     theme::shadowed(theme::centred(theme::in(theme::body, mix(theme::muted, white, 0.4f)))));
}

/// Returns the height that it takes.
float draw_hint(const Canvas& canvas, const std::string& text, float top, NoticeLayer layer) {
    constexpr float width = field_width - 64;
    const bool lengthy = canvas.wrap(text, width, theme::body).size() > 3;
    const TextStyle style = theme::shadowed(theme::centred(lengthy ? theme::small : theme::body));
    const float height = real(canvas.wrap(text, width, style).size()) * style.line_height() + 10;
    if (layer == NoticeLayer::under_monsters) {
        theme::banner(canvas.faded(0.7f), {0, top, field_width, height}, faded(theme::accent, 0.7f));
    } else {
        canvas.paragraph(text, {32, top + 5, width, height}, style);
    }
    return height;
}

void draw_warning(const Canvas& canvas, const std::string& text, float age) {
    constexpr Colour warning_red = rgb(0xFF4A4A);
    const float pulse = 0.5f + 0.5f * sine_wave(age, 48);
    const Rect band = Rect::around({field_middle, 248}, {field_width, 136 * ease_out(ramp(age, 0, 16))});
    canvas.rect(band, faded(rgb(0x1C0408), 0.7f));
    for (const float side : {-1.0f, 1.0f}) {
        const Rect tape{0, side < 0 ? band.y : band.bottom() - 12, field_width, 12};
        const Canvas inside = canvas.clipped(tape);
        for (float x = -64 + side * 32 * cycle(age, 24); x < field_width + 32; x += 32) {
            inside.line({x, tape.bottom() + 8}, {x + 28, tape.y - 8}, 11, faded(warning_red, 0.85f));
        }
    }
    const Canvas inside = canvas.clipped(band);
    inside.glow(Rect::around({field_middle, 236}, {560, 100}), faded(warning_red, lerp(0.15f, 0.35f, pulse)));
    inside.text_within(tr("WARNING"), {field_middle, 234}, field_width - 32,
                       theme::shadowed({.size = 56,
                                        .colour = mix(warning_red, white, 0.4f * pulse),
                                        .align = Align::centre,
                                        .spacing = 14}));
    const TextStyle style{.size = 20, .colour = theme::text, .align = Align::centre, .spacing = 3};
    inside.text_within(theme::capitals(text), {field_middle, 280}, field_width - 32, style);
}

void draw_rising_arrows(const Canvas& canvas, float x, float age) {
    canvas.glow(Rect::around({x, field_height}, {160, 180}), faded(theme::fire, 0.35f));
    for (int i = 0; i < 3; ++i) {
        const float rise = cycle(age + 12 * real(i), 36);
        const Point tip{x, field_height - 16 - 48 * rise};
        const Colour colour = faded(theme::fire, ramp(rise, 1, 0.5f));
        for (const float side : {-1.0f, 1.0f}) {
            canvas.line(tip - Point{side * 1.5f, 1.2f}, tip + Point{side * 16, 13}, 4, colour);
        }
    }
}

void draw_arrows_caption(const Canvas& canvas, const std::string& text, float x) {
    const TextStyle style = theme::shadowed(theme::centred(theme::in(theme::small, theme::fire)));
    const float half = std::min(canvas.measure(text, style) / 2 + 8, field_middle);
    canvas.text_within(text, {std::clamp(x, half, field_width - half), field_height - 88}, field_width - 16,
                       style);
}

/// Returns the notice's opacity, from 0 to 1. A notice ends early at a wave that holds the clock, or it would
/// stand through all of that fight.
float visibility(const Scene& scene, const Notice& notice) {
    const float age = real(scene.clock() - notice.at);
    const sim::World& world = scene.world;
    const bool fighting = world.outcome == sim::Outcome::running && world.stage.tally_ticks == 0;
    if (age <= 0 || age >= real(notice.ticks) || !fighting || world.stage.holders > 0 ||
        world.logic.holds_clock || world.logic.paused)
        return 0;
    Ticks end = notice.at + notice.ticks;
    const std::vector<Arrival>& arrivals = scene.stage.arrivals;
    for (auto next = std::ranges::upper_bound(arrivals, notice.at, {}, &Arrival::at);
         next != arrivals.end() && next->at < end; ++next) {
        if (next->hold && next->present[world.setup.difficulty]) end = next->at;
    }
    return ramp(age, 0, 12) * ramp(real(end - notice.at) - age, 0, 16);
}

/// Calls `show(notice, opacity, age)` for each notice that can be seen: the stage's own, and a trigger's.
template <typename Show>
void for_each_notice(const Scene& scene, Show show) {
    for (const Notice& notice : scene.stage.notices) {
        if (const float shown = visibility(scene, notice); shown > 0)
            show(notice, shown, real(scene.clock() - notice.at));
    }
    const std::optional<Notice> notice = sim::present_notice(scene.world, scene.content);
    if (!notice || scene.world.outcome != sim::Outcome::running || scene.world.stage.tally_ticks > 0) return;
    const float age = real(scene.stage_ticks() - notice->at);
    if (const float shown = ramp(age, 0, 12) * ramp(real(notice->ticks) - age, 0, 16); shown > 0)
        show(*notice, shown, age);
}

}  // namespace

std::string with_controls(std::string text, const ControlNames& names) {
    for (const auto& [key, name] : {std::pair<std::string_view, std::string_view>{"{move}", names.move},
                                    {"{fire}", names.fire},
                                    {"{focus}", names.focus},
                                    {"{bomb}", names.bomb},
                                    {"{burn}", names.burn}}) {
        for (auto at = text.find(key); at != std::string::npos; at = text.find(key, at + name.size())) {
            text.replace(at, key.size(), name);
        }
    }
    return theme::capitalised(text);
}

std::vector<Hint> current_hints(const Scene& scene) {
    std::vector<Hint> hints;
    for_each_notice(scene, [&](const Notice& notice, float shown, float /*age*/) {
        const bool learnt = scene.options.is_learnt && scene.options.is_learnt(notice.text);
        if (notice.style == NoticeStyle::hint && !learnt)
            hints.push_back({with_controls(tr(notice.text), scene.options.controls), shown});
    });
    return hints;
}

float draw_hints(const Canvas& field, std::span<const Hint> hints, float top, NoticeLayer layer) {
    for (const Hint& hint : hints) top += draw_hint(field.faded(hint.opacity), hint.text, top, layer);
    return top;
}

void draw_notices(const Canvas& field, const Scene& scene, NoticeLayer layer) {
    const bool under = layer == NoticeLayer::under_monsters;
    if (under && scene.world.outcome == sim::Outcome::running) draw_title_card(field, scene);
    for_each_notice(scene, [&](const Notice& notice, float shown, float age) {
        if (notice.style == NoticeStyle::hint) return;
        const Canvas canvas = field.faded(shown);
        const std::string text = with_controls(tr(notice.text), scene.options.controls);

        if (notice.style == NoticeStyle::warning) {
            if (under) draw_warning(canvas, text, age);
        } else if (under) {
            draw_rising_arrows(canvas, to_float(notice.x), age);
        } else {
            draw_arrows_caption(canvas, text, to_float(notice.x));
        }
    });
}

void draw_banner(const Canvas& field, std::string_view word, NoticeLayer layer) {
    constexpr Rect area{100, 392, 400, 56};
    if (word.empty()) return;
    if (layer == NoticeLayer::under_monsters) {
        theme::banner(field, area);
    } else {
        field.text_within(word, area.centre(), area.width, theme::shadowed(theme::centred(theme::heading)));
    }
}

float darkness_between_stages(const Scene& scene) {
    const sim::StageState& progress = scene.world.stage;
    if (progress.tally_ticks > 0) return ramp(real(progress.tally_ticks) + scene.lag, 28, 4);
    return progress.number > 0 ? ramp(real(scene.stage_ticks()), 28, 4) : 0;
}

std::string stage_number(const Scene& scene) {
    if (scene.world.sector) return tr("SECTOR {0}", scene.world.stage.sector);
    // A replay does not carry the campaign, so a stage that was played alone has no number there.
    const std::vector<StageId>& run = scene.world.setup.stages;
    const std::vector<StageId>& order = run.size() > 1 ? run : scene.content.campaign.stages;
    if (scene.world.stage.number > 0) return tr("STAGE {0}", scene.world.stage.number + 1);
    const auto found = std::ranges::find(order, scene.world.stage.id);
    return found == order.end() || order.size() == 1 ? "" : tr("STAGE {0}", found - order.begin() + 1);
}

}  // namespace starwake::view
