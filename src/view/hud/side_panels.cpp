#include <fmt/format.h>

#include <starwake/view/theme.hpp>
#include <starwake/view/wording.hpp>

#include "boss_bar.hpp"
#include "hud.hpp"
#include "notices.hpp"

namespace starwake::view {
namespace {

/// A Card is a panel that is filled from the top down.
class Card {
public:
    Card(const Canvas& canvas, Rect area, Colour trim)
        : canvas_{canvas}, inner_{area.inset(16)}, y_{inner_.y} {
        theme::panel(canvas, area, trim);
    }

    const Canvas& canvas() const { return canvas_; }

    /// Returns the next `height` of the panel, with `gap` left below it.
    Rect take(float height, float gap = 0) {
        return {inner_.x, std::exchange(y_, y_ + height + gap), inner_.width, height};
    }

    /// Draws a label, with a value at the other end of its row.
    void label(std::string_view words, std::string_view value = {}, Colour colour = theme::muted) {
        const Rect row = take(16, 8);
        const float used =
            canvas_.text(value, {row.right(), row.centre().y}, theme::flush_right(theme::small));
        canvas_.text_within(words, {row.x, row.centre().y}, row.width - used - (used > 0 ? 4.0f : 0.0f),
                            theme::in(theme::label, colour));
    }

    /// Draws the text as large as fits.
    void large_text(std::string_view words, float size, Colour colour, float gap = 16) {
        const Rect row = take(size, gap);
        TextStyle style{.size = size, .colour = colour};
        while (style.size > 16 && canvas_.measure(words, style) > row.width) style.size -= 4;
        canvas_.text_within(words, {row.x, row.centre().y}, row.width, style);
    }

    void stock(std::string_view icon, int count, float gap) {
        const Rect row = take(24, gap);
        draw_stock(canvas_, icon, count, {row.x, row.centre().y}, row.width, 24);
    }

    void rule() {
        const Rect row = take(0, 16);
        canvas_.rect({row.x, row.y, row.width, 1}, faded(theme::rule, 0.7f));
    }

private:
    Canvas canvas_;
    Rect inner_;
    float y_;
};

/// The rows of a player's card close up to make room for the wake's.
float row_gap(const Scene& scene) {
    return sim::has_wake(scene.stage, scene.content.rules) ? 8 : 16;
}

float player_card_height(const Scene& scene, int number) {
    const float bombs = PlayerStatus::of(scene, number).has_bombs ? 56 + row_gap(scene) : 0;
    if (sim::has_wake(scene.stage, scene.content.rules)) return 352 + bombs;
    return 168.0f + (sim::has_multiplier(scene.stage) ? 152.0f : 0) + bombs;
}

void draw_rank_and_meter(Card& card, const Scene& scene, int number) {
    const Rules& rules = scene.content.rules;
    const Rect row = card.take(16, 12);
    const int rank = sim::rank_of(scene.world.players[number], rules);
    card.canvas().text_within(tr("RANK"), {row.x, row.centre().y}, 60, theme::label);
    theme::pips(card.canvas(), {row.x + 64, row.y + 3, row.width - 64, 10}, rank, rules.wake.rank_steps,
                theme::fire);
    const Meter meter = Meter::of(scene, number);
    card.label(tr("WAKE"),
               meter.burning      ? tr("BURNING")
               : meter.share == 1 ? tr("FULL")
               : meter.ready      ? tr_as("the wake's meter", "READY")
                                  : "",
               meter.colour);
    draw_meter(card.canvas(), card.take(12, 16), meter);
}

void draw_chain(Card& card, const PlayerStatus& status) {
    const Rect row = card.take(40, 8);
    const Canvas& canvas = card.canvas();
    canvas.text(tr("CHAIN"), {row.x, row.y + 8}, theme::label);
    canvas.text(theme::grouped(status.player.chain), {row.x, row.y + 32}, theme::body);
    canvas.glow(Rect::around({row.right() - 26, row.centre().y}, {84, 60}),
                faded(status.chain_colour, 0.25f * status.chain_left));
    canvas.text(status.multiplier, {row.right(), row.centre().y},
                {.size = 48, .colour = status.chain_colour, .align = Align::right});
    theme::gauge(canvas, card.take(8, 8), status.chain_left, status.chain_colour);
}

/// Gives a score in a form like "600K" or "2.5M", which fits beside a label.
std::string briefly(std::int64_t score) {
    const auto points = static_cast<double>(score);
    const auto in_units_of = [points](double unit) {
        std::string digits = fmt::format("{:.4g}", points / unit);
        const std::size_t dot = digits.find('.');
        return dot == std::string::npos ? digits : digits.replace(dot, 1, tr_as("decimal mark", "."));
    };
    if (score >= 1'000'000) return tr_as("millions", "{0}M", in_units_of(1e6));
    return score >= 10'000 ? tr_as("thousands", "{0}K", in_units_of(1e3)) : theme::grouped(score);
}

void draw_player_card(const Canvas& window, const Scene& scene, int number, Rect area) {
    const PlayerStatus status = PlayerStatus::of(scene, number);
    const sim::Player& player = status.player;
    area.height = player_card_height(scene, number);
    Card card{window, area, status.colour};
    const std::string ship = theme::capitals(tr(scene.content.ships[player.ship_kind].name));
    card.label(scene.world.players[1].joined
                   ? tr_as("a player's number and ship", "{0}P {1}", number + 1, ship)
                   : tr("SCORE"),
               {}, status.colour);
    card.large_text(theme::grouped(player.score), 32, theme::text);
    const bool wake = sim::has_wake(scene.stage, scene.content.rules);
    if (!wake) card.rule();
    if (sim::has_multiplier(scene.stage)) draw_chain(card, status);
    if (wake) {
        draw_rank_and_meter(card, scene, number);
    } else if (sim::has_multiplier(scene.stage)) {
        card.take(16);
        card.rule();
    }
    const std::optional<std::int64_t> next = sim::next_extra_life(scene.world, scene.content, player);
    card.label(tr("LIVES"), next ? tr_as("an extra life at a score", "+1 at {0}", briefly(*next)) : "");
    card.stock("icon_life", player.lives, row_gap(scene));
    if (status.has_bombs) {
        card.label(tr("BOMBS"));
        card.stock("icon_bomb", player.bombs, 4);
        const Rect charge = card.take(4, row_gap(scene));
        if (sim::charges_bombs(scene.stage, scene.content.rules))
            theme::gauge(window, charge, status.charge, theme::pickup);
    }
    if (!sim::shows_power(scene.stage)) return;
    const int most = scene.content.rules.max_power;
    card.label(tr("POWER"), player.power >= most ? tr("MAX") : std::to_string(player.power));
    theme::pips(window, card.take(16), player.power, most, status.colour);
}

void draw_stage_card(const Canvas& window, const Scene& scene, Rect area) {
    Card card{window, area, theme::muted};
    const std::string number = stage_number(scene);
    card.label(number.empty() ? tr("STAGE") : number);
    card.large_text(tr(scene.stage.name), 24, theme::text, 8);
    const Rect track = card.take(4, 12);
    if (const auto progress = stage_progress(scene)) theme::gauge(window, track, *progress, theme::accent);
    const Ticks seconds = scene.world.stage.ticks / ticks_per_second;
    card.label(theme::capitals(difficulty_title(scene.world.setup.difficulty)),
               fmt::format("{}:{:02}", seconds / 60, seconds % 60));
}

void draw_best_card(const Canvas& window, const Scene& scene, Rect area) {
    const std::int64_t score = sim::total_score(scene.world);
    const bool beaten = score > scene.options.high_score && scene.options.high_score > 0;
    Card card{window, area, beaten ? theme::gold : theme::muted};
    if (const std::optional<std::int64_t> pace = scene.options.pace; pace && !beaten) {
        const std::string words = tr("Pace {0}", (*pace < 0 ? '-' : '+') + briefly(std::abs(*pace)));
        const TextStyle style =
            theme::flush_right(theme::in(theme::small, *pace < 0 ? theme::fire : theme::pickup));
        window.text_within(words, {area.right() - 12, area.y + 24},
                           area.width - 32 - window.measure(tr("BEST"), theme::label), style);
    }
    card.label(beaten ? tr("NEW BEST") : tr("BEST"));
    card.large_text(theme::grouped(std::max(score, scene.options.high_score)), 24, theme::gold);
}

void draw_record_card(const Canvas& window, const Scene& scene, Rect area) {
    const sim::Player& player = scene.world.players[0];
    const bool wake = sim::has_wake(scene.stage, scene.content.rules);
    if (wake) area.height += 48;
    Card card{window, area, theme::muted};
    card.label(tr("KILLS"), theme::grouped(player.tally.kills));
    card.label(tr("GRAZES"), theme::grouped(player.tally.grazes));
    card.label(tr("BEST CHAIN"), theme::grouped(player.tally.best_chain));
    card.label(tr("HITS"), theme::grouped(player.tally.hits));
    if (!wake) return;
    card.label(tr("SHARDS"), theme::grouped(player.tally.shards));
    card.label(tr("CAPTURES"), fmt::format("{}/{}", player.tally.captures, player.tally.bonus_phases));
}

void draw_bonus_card(const Canvas& window, const PhaseBonus& bonus, Rect area) {
    const Colour colour = bonus.open ? theme::gold : theme::disabled;
    Card card{window, area, colour};
    card.label(theme::capitals(bonus.name));
    card.large_text(bonus.open ? theme::grouped(bonus.points) : tr("Bonus lost"), 24, colour, 8);
    theme::gauge(window, card.take(4), bonus.open ? bonus.share : 0, colour);
}

/// A Column is the room for cards on either side of the field.
struct Column {
    float gap, width;

    static Column of(const Canvas& window) {
        const float room = -window.bounds().x;
        const float gap = room >= 280 ? 24 : 16;
        return {gap, std::min(240.0f, room - 2 * gap)};
    }
};

constexpr float hints_top = 472, hint_margin = 12;

TextStyle hint_card_style(float width) {
    return theme::centred(width >= 200 ? theme::body : theme::small);
}

float hint_card_height(const Canvas& window, const Hint& hint, float width) {
    const TextStyle style = hint_card_style(width);
    const std::size_t lines = window.wrap(hint.text, width - 2 * hint_margin, style).size();
    return real(lines) * style.line_height() + 2 * hint_margin;
}

void draw_hint_cards(const Canvas& window, std::span<const Hint> hints, Rect area) {
    for (const Hint& hint : hints) {
        const Canvas canvas = window.faded(hint.opacity);
        area.height = hint_card_height(window, hint, area.width);
        canvas.glow(area.inset(-48), faded(theme::gold, 0.5f));
        theme::panel(canvas, area, theme::gold);
        canvas.paragraph(hint.text, area.inset(hint_margin), hint_card_style(area.width));
        area.y += area.height + theme::grid;
    }
}

}  // namespace

bool hints_fit_beside(const Canvas& window, std::span<const Hint> hints) {
    float bottom = hints_top;
    for (const Hint& hint : hints)
        bottom += hint_card_height(window, hint, Column::of(window).width) + theme::grid;
    return bottom <= field_height;
}

void draw_side_panels(const Canvas& window, const Scene& scene, std::span<const Hint> hints) {
    const Column column = Column::of(window);
    const float gap = column.gap, width = column.width;
    const auto left = [&](float y, float height) { return Rect{-gap - width, y, width, height}; };
    const auto right = [&](float y, float height) { return Rect{field_width + gap, y, width, height}; };

    draw_player_card(window, scene, 0, left(24, 0));
    const Size logo = window.art().natural_size("logo");
    // The logo makes way for hints.
    const float hinting = hints.empty() ? 0 : std::ranges::max(hints, {}, &Hint::opacity).opacity;
    window.scenery("logo", left(600, 76).centre(), logo * std::min(width / logo.width, 96 / logo.height),
                   {.tint = faded(white, 0.85f * (1 - hinting))});
    draw_hint_cards(window, hints, left(hints_top, 0));
    window.text_within(theme::capitals(scene.options.caption), left(440, 32).centre(), width + gap,
                       theme::centred(theme::in(theme::label, theme::gold)));

    const bool pair = scene.world.players[1].joined;
    if (pair) draw_player_card(window, scene, 1, right(24, 0));
    const float top = pair ? 456 : 24;
    draw_best_card(window, scene, right(top, 80));
    draw_stage_card(window, scene, right(top + 96, 120));
    if (pair) return;
    if (sim::has_multiplier(scene.stage)) draw_record_card(window, scene, right(top + 232, 120));
    if (const auto bonus = phase_bonus(scene)) draw_bonus_card(window, *bonus, right(top + 416, 92));
    window.faded(0.8f + 0.2f * sine_wave(scene.time, 120))
        .paragraph(scene.options.join_prompt, right(624, 48),
                   theme::centred(theme::in(theme::small, theme::muted)));
}

}  // namespace starwake::view
