#include "results.hpp"

#include <fmt/format.h>
#include <starwake/language/tr.hpp>
#include <starwake/sim/scoring.hpp>
#include <starwake/view/theme.hpp>

namespace starwake::view {
namespace {

constexpr Ticks first_tally_line = 40;
constexpr Ticks tally_line_gap = 14;
/// The lines come in this many beats, however many there are.
constexpr int tally_beats = 7;

struct TallyLine {
    std::string label;
    std::string value;
    bool is_bonus = false;
};

std::vector<TallyLine> tally_lines(const Scene& scene, int number) {
    const sim::Player& player = scene.world.players[number];
    const sim::Tally& tally = player.tally;
    const Rules& rules = scene.content.rules;
    std::vector<TallyLine> lines{
        {tr("SHOT DOWN"), tr("{0}%", sim::kill_percent(tally, scene.world.stage.targets))},
        {tr("BEST CHAIN"), theme::grouped(tally.best_chain)},
        {tr("GRAZES"), theme::grouped(tally.grazes)}};
    if (sim::has_wake(scene.stage, rules)) {
        lines.push_back({tr("SHARDS"), theme::grouped(tally.shards)});
        lines.push_back({tr("CAPTURES"), tr("{0} of {1}", tally.captures, tally.bonus_phases)});
    }
    const auto bonus = [&](const std::string& label, std::int64_t points) {
        lines.push_back({label, points > 0 ? fmt::format("+{}", theme::grouped(points)) : "\u2013", true});
    };
    bonus(tr("CLEAR BONUS"), tally.clear_bonus);
    bonus(tr("KILL BONUS"), tally.kills_bonus);
    bonus(tr("NO-HIT BONUS"), tally.untouched_bonus);
    if (scene.world.outcome == sim::Outcome::cleared && rules.life_score + rules.bomb_score > 0)
        bonus(tr("LIVES AND BOMBS"), tally.stock_bonus);
    lines.push_back({tr("SCORE"), theme::grouped(player.score)});
    return lines;
}

void draw_tally(const Canvas& field, const Scene& scene, float elapsed) {
    const bool pair = scene.world.players[1].joined;
    const Canvas canvas = field.faded(ramp(elapsed, 10, 30));
    const Rect area = Rect::around({field_width / 2.0f, 288}, {pair ? 528.0f : 432.0f, 368});
    theme::panel(canvas, area);

    canvas.text_within(theme::capitals(tr(scene.stage.name)), {area.centre().x, area.y + 32}, area.width - 64,
                       theme::centred(theme::label));
    canvas.text_within(scene.world.sector ? tr("SECTOR CLEAR") : tr("STAGE CLEAR"),
                       {area.centre().x, area.y + 64}, area.width - 32,
                       theme::centred(theme::in(theme::heading, theme::accent)));
    theme::divider(canvas, {area.centre().x, area.y + 96}, area.width - 32, theme::accent);
    theme::divider(canvas, {area.centre().x, area.bottom() - 56}, area.width - 32);

    for (int number = 0; number < (pair ? 2 : 1); ++number) {
        const std::vector<TallyLine> lines = tally_lines(scene, number);
        const int count = static_cast<int>(lines.size());
        const float pitch = std::min(32.0f, 172 / real(count - 2));
        const float right = area.right() - 32 - (pair && number == 0 ? 152.0f : 0.0f);
        for (int i = 0; i < count; ++i) {
            const int beat = i * tally_beats / count;
            const float shown = ramp(elapsed - real(first_tally_line + beat * tally_line_gap), 0, 8);
            const bool total = i == count - 1;
            const float y =
                total ? area.bottom() - 28 : area.y + 204 + pitch * (real(i) - real(count - 2) / 2);
            const Colour colour = total               ? theme::players[number]
                                  : lines[i].is_bonus ? theme::gold
                                                      : theme::text;
            const Canvas line = canvas.faded(shown).moved({16 * (1 - ease_out(shown)), 0});
            if (number == 0) line.text_within(lines[i].label, {area.x + 32, y}, 208, theme::label);
            line.text(lines[i].value, {right, y},
                      theme::flush_right(theme::in(total ? theme::item : theme::body, colour)));
        }
    }
}

void draw_game_over(const Canvas& field, const Scene& scene) {
    constexpr float middle = field_width / 2.0f;

    theme::banner(field, {0, 176, field_width, 136}, theme::hostile);
    field.glow(Rect::around({middle, 228}, {560, 110}), faded(theme::hostile, 0.22f));
    field.text_within(tr("GAME OVER"), {middle, 228}, field_width - 48,
                      theme::shadowed(theme::centred(theme::title)));
    field.text(tr("SCORE  {0}", theme::grouped(sim::total_score(scene.world))), {middle, 280},
               theme::centred(theme::in(theme::body, theme::gold)));
}

}  // namespace

void draw_results(const Canvas& field, const Scene& scene) {
    const sim::World& world = scene.world;
    if (world.outcome == sim::Outcome::game_over) {
        draw_game_over(field, scene);
    } else if (world.outcome == sim::Outcome::cleared) {
        draw_tally(field, scene, first_tally_line + (tally_beats + 1) * tally_line_gap);
    } else if (world.stage.tally_ticks > 0) {
        draw_tally(field, scene, real(scene.content.rules.tally_ticks - world.stage.tally_ticks) - scene.lag);
    }
}

bool tally_line_is_due(Ticks elapsed) {
    const Ticks since = elapsed - first_tally_line;
    return since >= 0 && since < tally_beats * tally_line_gap && since % tally_line_gap == 0;
}

}  // namespace starwake::view
