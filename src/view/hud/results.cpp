#include "results.hpp"

#include <fmt/format.h>
#include <starwake/view/theme.hpp>

namespace starwake::view {
namespace {

constexpr Ticks first_tally_line = 40;
constexpr Ticks tally_line_gap = 14;
constexpr int tally_line_count = 7;

constexpr std::array<std::string_view, tally_line_count> tally_labels{
    "SHOT DOWN", "BEST CHAIN", "GRAZES", "CLEAR BONUS", "KILL BONUS", "NO-HIT BONUS", "SCORE"};

std::array<std::string, tally_line_count> tally_values(const sim::Player& player, int targets) {
    const sim::Tally& tally = player.tally;
    const auto bonus = [](std::int64_t points) {
        return points > 0 ? fmt::format("+{}", theme::grouped(points)) : "\u2013";
    };
    return {fmt::format("{}%", sim::kill_percent(tally, targets)),
            theme::grouped(tally.best_chain),
            theme::grouped(tally.grazes),
            bonus(tally.clear_bonus),
            bonus(tally.kills_bonus),
            bonus(tally.untouched_bonus),
            theme::grouped(player.score)};
}

void draw_tally(const Canvas& field, const Scene& scene, float elapsed) {
    const bool pair = scene.world.players[1].joined;
    const Canvas canvas = field.faded(ramp(elapsed, 10, 30));
    const Rect area = Rect::around({field_width / 2.0f, 288}, {pair ? 528.0f : 432.0f, 368});
    theme::panel(canvas, area);
    const std::string name = canvas.elide(theme::capitals(scene.stage.name), area.width - 64, theme::label);
    canvas.text(name, {area.centre().x, area.y + 32}, theme::centred(theme::label));
    canvas.text(scene.world.sector ? "SECTOR CLEAR" : "STAGE CLEAR", {area.centre().x, area.y + 64},
                theme::centred(theme::in(theme::heading, theme::accent)));
    theme::divider(canvas, {area.centre().x, area.y + 96}, area.width - 32, theme::accent);
    theme::divider(canvas, {area.centre().x, area.bottom() - 56}, area.width - 32);

    for (int number = 0; number < (pair ? 2 : 1); ++number) {
        const auto values = tally_values(scene.world.players[number], scene.world.stage.targets);
        const float right = area.right() - 32 - (pair && number == 0 ? 152.0f : 0.0f);
        for (int i = 0; i < tally_line_count; ++i) {
            const float shown = ramp(elapsed - real(first_tally_line + i * tally_line_gap), 0, 8);
            const bool total = i == tally_line_count - 1;
            const float y = total ? area.bottom() - 28 : area.y + 124 + 32 * real(i);
            const Colour colour = total ? theme::players[number] : i >= 3 ? theme::gold : theme::text;
            const Canvas line = canvas.faded(shown).moved({16 * (1 - ease_out(shown)), 0});
            if (number == 0) line.text(tally_labels[i], {area.x + 32, y}, theme::label);
            line.text(values[i], {right, y},
                      theme::flush_right(theme::in(total ? theme::item : theme::body, colour)));
        }
    }
}

void draw_game_over(const Canvas& field, const Scene& scene) {
    constexpr float middle = field_width / 2.0f;

    theme::banner(field, {0, 176, field_width, 136}, theme::hostile);
    field.glow(Rect::around({middle, 228}, {560, 110}), faded(theme::hostile, 0.22f));
    field.text("GAME OVER", {middle, 228}, theme::shadowed(theme::centred(theme::title)));
    field.text("SCORE  " + theme::grouped(sim::total_score(scene.world)), {middle, 280},
               theme::centred(theme::in(theme::body, theme::gold)));
}

}  // namespace

void draw_results(const Canvas& field, const Scene& scene) {
    const sim::World& world = scene.world;
    if (world.outcome == sim::Outcome::game_over) {
        draw_game_over(field, scene);
    } else if (world.outcome == sim::Outcome::cleared) {
        draw_tally(field, scene, first_tally_line + (tally_line_count + 1) * tally_line_gap);
    } else if (world.stage.tally_ticks > 0) {
        draw_tally(field, scene, real(scene.content.rules.tally_ticks - world.stage.tally_ticks) - scene.lag);
    }
}

bool tally_line_is_due(Ticks elapsed) {
    const Ticks since = elapsed - first_tally_line;
    return since >= 0 && since < tally_line_count * tally_line_gap && since % tally_line_gap == 0;
}

}  // namespace starwake::view
