#include "widgets.hpp"

#include <starwake/view/playhead.hpp>

#include <fmt/format.h>

#include <cmath>
#include <ctime>
#include <numbers>

namespace starwake::ui {

namespace {

std::string calendar_text(std::int64_t year, std::int64_t month, std::int64_t day) {
    return tr_as("a date: year, month, day", "{0}-{1}-{2}", year, fmt::format("{:02}", month),
                 fmt::format("{:02}", day));
}

}  // namespace

void draw_chevron(const Canvas& canvas, Point centre, Point direction, Colour colour) {
    const Point across{-direction.y * 6, direction.x * 6};
    const Point tip = centre + direction * 3;
    const Point root = centre - direction * 3;
    canvas.line(root + across, tip, 2, colour);
    canvas.line(root - across, tip, 2, colour);
}

void draw_veil(const Canvas& page, float opacity) {
    // The page slides in, so its bounds may fall short of the window's edge.
    page.rect(page.bounds().inset(-32), gfx::faded(theme::space, opacity));
}

void draw_footer(const Canvas& page, float top) {
    const Rect whole = page.bounds();
    const Colour dark = gfx::faded(theme::space, 0.88f);
    page.fade_down({whole.x, top - 32, whole.width, 40}, gfx::faded(dark, 0), dark);
    page.rect({whole.x, top + 8, whole.width, whole.bottom() - top}, dark);
}

void draw_heading(const Canvas& page, std::string_view title, float y, Colour colour) {
    page.glow(Rect::around({page_middle, y}, {440, 96}), gfx::faded(colour, 0.16f));
    draw_fitted(page, theme::capitals(title), {page_middle, y}, page_width, theme::centred(theme::heading));
    theme::divider(page, {page_middle, y + 26}, 360, colour);
}

void draw_fitted(const Canvas& canvas, std::string_view text, Point at, float width,
                 const gfx::TextStyle& style) {
    canvas.text_within(text, at, width, style);
}

void draw_cropped(const Canvas& canvas, std::string_view picture, float aspect, Rect area, Colour tint) {
    const float width = std::max(area.width, area.height * aspect);
    canvas.rect(area, theme::space);
    canvas.clipped(area).scenery(picture, area.centre(), {width, width / aspect}, {.tint = tint});
}

gfx::Size fitted_size(const Canvas& canvas, std::string_view picture, gfx::Size box) {
    const gfx::Size own = canvas.art().natural_size(picture);
    return own * std::min(box.width / own.width, box.height / own.height);
}

void draw_ship(const Canvas& canvas, const ShipDef& ship, Point centre, double time) {
    const gfx::Size size = view::to_size(ship.size);
    const Colour glow = ship.look.glow ? view::to_colour(*ship.look.glow) : theme::accent;
    canvas.glow(centre, size.width * 0.9f, gfx::faded(glow, 0.22f));
    const float flicker = 0.9f + 0.15f * wave(time, 0.09);
    for (const Vec2 engine : ship.look.engines) {
        canvas.sprite("flame", centre + view::to_point(engine) + Point{0, 11 * flicker}, {12, 24},
                      {.scale = flicker, .blend = gfx::Blend::add});
    }
    if (ship.look.frames.empty()) return;
    canvas.sprite(ship.look.frames.front(), centre, size,
                  {.tint = view::to_colour(ship.look.tint), .playhead = view::playhead_of(ship.look, 0)});
}

float wave(double time, double period) {
    return static_cast<float>(std::sin(time / period * 2 * std::numbers::pi));
}

std::string clock_text(std::int64_t ticks) {
    const std::int64_t seconds = ticks / ticks_per_second;
    if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string date_text(std::int64_t seconds_since_1970) {
    const auto moment = static_cast<std::time_t>(seconds_since_1970);
    const std::tm* date = std::localtime(&moment);
    return date ? calendar_text(date->tm_year + 1900LL, date->tm_mon + 1, date->tm_mday) : "";
}

std::string daily_date_text(std::uint64_t seed) {
    const auto digits = static_cast<std::int64_t>(seed);
    return calendar_text(digits / 10'000, digits / 100 % 100, digits % 100);
}

std::string mode_title(play::Mode mode) {
    constexpr std::array<const char*, play::mode_names.size()> titles{
        tr_later("Arcade"),   tr_later("Classic"),      tr_later("Endless"),
        tr_later("Daily"),    tr_later("Boss Rush"),    tr_later("Caravan"),
        tr_later("Missions"), tr_later("Single stage"), tr_later("Practice")};
    return tr(titles.at(static_cast<std::size_t>(mode)));
}

std::string action_title(input::Action action) {
    constexpr std::array<const char*, input::action_count> titles{
        tr_as_later("action", "Left"), tr_as_later("action", "Right"), tr_as_later("action", "Up"),
        tr_as_later("action", "Down"), tr_as_later("action", "Fire"),  tr_as_later("action", "Focus"),
        tr_as_later("action", "Bomb"), tr_as_later("action", "Burn"),  tr_as_later("action", "Rewind"),
        tr_as_later("action", "Pause")};
    return tr_as("action", titles.at(static_cast<std::size_t>(action)));
}

std::string translation_notice() {
    return tr("The game's translations were made by a language model, and nobody has reviewed them.");
}

}  // namespace starwake::ui
