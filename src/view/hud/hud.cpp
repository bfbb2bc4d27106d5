#include "hud.hpp"

#include <fmt/format.h>

#include <starwake/language/tr.hpp>

namespace starwake::view {
namespace {

/// The first player's status runs from the left edge, and the second's from the right.
void draw_compact_player(const Canvas& field, const Scene& scene, int number, float top) {
    const PlayerStatus status = PlayerStatus::of(scene, number);
    const sim::Player& player = status.player;
    const float inward = number == 0 ? 1 : -1;
    const auto x = [&](float from_edge) {
        return number == 0 ? 12 + from_edge : field_width - 12 - from_edge;
    };
    const auto bar = [&](float from_edge, float y, float width, float height) {
        return Rect{std::min(x(from_edge), x(from_edge + width)), y, width, height};
    };
    const auto style = [&](TextStyle base, Colour colour) {
        base.align = number == 0 ? Align::left : Align::right;
        return theme::shadowed(theme::in(base, colour));
    };
    field.text(theme::grouped(player.score), {x(0), top + 20},
               style(theme::item, number == 0 ? theme::text : status.colour));
    if (sim::has_multiplier(scene.stage)) {
        field.text(status.multiplier, {x(0), top + 44}, style(theme::body, status.chain_colour));
        theme::gauge(field, bar(40, top + 42, 72, 4), status.chain_left, status.chain_colour);
    }
    const Rules& rules = scene.content.rules;
    const bool wake = sim::has_wake(scene.stage, rules);
    if (wake)
        theme::pips(field, bar(40, top + 50, 72, 3), sim::rank_of(player, rules), rules.wake.rank_steps,
                    theme::fire);

    // The stock makes way for a ship that flies behind it.
    const Point ship = to_point(scene.world.ships.position(player.ship.slot));
    const float distance = std::max(std::abs(ship.x - x(0)) - 130, field_height - 104 - ship.y);
    const Canvas corner = field.faded(lerp(0.3f, 0.95f, ramp(distance, 0, 40)));
    draw_stock(corner, "icon_life", player.lives, {x(0), field_height - 56}, 112 * inward, 20);
    if (status.has_bombs) {
        draw_stock(corner, "icon_bomb", player.bombs, {x(0), field_height - 32}, 136 * inward, 20);
        if (sim::charges_bombs(scene.stage, rules))
            theme::gauge(corner, bar(0, field_height - 19, 88, 2), status.charge, theme::pickup);
    }
    if (wake) draw_meter(corner, bar(0, field_height - 80, 88, 8), Meter::of(scene, number));
    if (sim::shows_power(scene.stage)) {
        theme::pips(corner, bar(0, field_height - 13, 88, 5), player.power, scene.content.rules.max_power,
                    status.colour);
    }
}

}  // namespace

PlayerStatus PlayerStatus::of(const Scene& scene, int number) {
    const sim::Player& player = scene.world.players[number];
    const Rules& rules = scene.content.rules;
    const int multiplier = sim::multiplier(player, rules);
    const float heat = real(multiplier) / real(rules.max_multiplier);
    const Colour by_heat = mix(theme::text, rgb(0xFFC24A), ramp(heat, 0.1f, 0.8f));
    return {player,
            theme::players[number],
            fmt::format("\u00D7{}", multiplier),
            player.chain == 0 ? hud_note.colour : mix(by_heat, rgb(0x9FF4FF), ramp(heat, 1, 1.5f)),
            player.chain == 0 ? 0 : real(player.chain_ticks) / real(std::max(rules.chain_ticks, 1)),
            real(player.charge) / real(std::max(rules.bomb_charge, 1)),
            scene.content.ships[player.ship_kind].bombs > 0};
}

void draw_stock(const Canvas& canvas, std::string_view icon, int count, Point start, float width,
                float size) {
    const float pitch = std::copysign(size + 2, width);
    const bool fits = real(count) * (size + 2) <= std::abs(width);
    for (int i = 0; i < (fits ? std::max(count, 1) : 1); ++i) {
        canvas.sprite(icon, {start.x + pitch * (real(i) + 0.45f), start.y}, {size, size},
                      {.tint = faded(white, count > 0 ? 1 : 0.18f)});
    }
    if (fits) return;
    const TextStyle style = theme::shadowed(width < 0 ? theme::flush_right(theme::body) : theme::body);
    canvas.text(fmt::format("\u00D7{}", count), {start.x + pitch * 1.1f, start.y}, style);
}

void draw_meter(const Canvas& canvas, Rect area, const Meter& meter) {
    if (meter.ready || meter.burning)
        canvas.glow(Rect{area.x, area.y, area.width * meter.share, area.height}.inset(-16),
                    faded(meter.colour, 0.35f));
    theme::gauge(canvas, area, meter.share, meter.colour);
    canvas.rect({area.x + area.width * meter.least - 1, area.y, 2, area.height}, theme::space);
}

std::optional<float> stage_progress(const Scene& scene) {
    if (scene.stage.ticks == 0) return {};
    return saturate(real(scene.clock() / scene.stage.ticks));
}

void draw_compact_hud(const Canvas& field, const Scene& scene, float top) {
    field.fade_down({0, 0, field_width, compact_hud_height}, faded(theme::space, 0.55f),
                    faded(theme::space, 0));
    const bool pair = scene.world.players[1].joined;
    for (int number = 0; number < (pair ? 2 : 1); ++number) draw_compact_player(field, scene, number, top);

    const std::int64_t best = std::max(scene.options.high_score, sim::total_score(scene.world));
    if (scene.options.high_score > 0) {
        field.text(tr("BEST {0}", theme::grouped(best)),
                   {pair ? field_width / 2.0f : field_width - 12.0f, top + 20},
                   pair ? theme::centred(hud_note) : theme::flush_right(hud_note));
    }
    field.text_within(theme::capitals(scene.options.caption),
                      {field_width / 2.0f, top + (pair ? 44.0f : 20.0f)}, 200,
                      theme::shadowed(theme::centred(theme::in(theme::label, theme::gold))));
    if (!pair) {
        field.faded(0.8f * ramp(real(scene.stage_ticks()), 360, 300))
            .text(scene.options.join_prompt, {field_width - 12, field_height - 16},
                  theme::flush_right(hud_note));
    }
    if (const auto progress = stage_progress(scene); progress && top == 0) {
        theme::gauge(field.faded(0.8f), {0, 0, field_width, 2}, *progress, theme::accent);
    }
}

}  // namespace starwake::view
