#include "ship_card.hpp"

#include <starwake/view/beams.hpp>
#include <starwake/view/playhead.hpp>

#include <starwake/math/trig.hpp>
#include <starwake/sim/queries.hpp>

#include "widgets.hpp"

#include <cmath>
#include <numbers>

namespace starwake::ui {
namespace {

/// Shots fly this much slower than in play, so that their pattern can be seen.
constexpr double card_speed = 0.35;

void draw_stream(const Canvas& range, const BulletDef& shot, Point muzzle, Point way, Ticks every,
                 double time) {
    const float degrees = std::atan2(way.x, -way.y) * 180 / std::numbers::pi_v<float>;
    const float speed = view::to_float(shot.speed);
    const float gap = std::max(16.0f, speed * static_cast<float>(every));
    const auto first = static_cast<float>(std::fmod(time * card_speed * ticks_per_second * speed, gap));
    for (int i = 0; static_cast<float>(i) * gap < 200 && !shot.look.frames.empty(); ++i) {
        range.sprite(shot.look.frames.front(), muzzle + way * (first + static_cast<float>(i) * gap),
                     view::to_size(shot.size),
                     {.angle = degrees,
                      .tint = view::to_colour(shot.look.tint),
                      .playhead = view::playhead_of(shot.look, 0)});
    }
}

void draw_weapon(const Canvas& range, const Content& content, const Weapon& weapon, bool focused,
                 double time) {
    const Point muzzle = view::to_point(focused ? weapon.focus_offset : weapon.offset);
    const Point way = view::to_point(polar(focused ? weapon.focus_angle : weapon.angle, 1));
    if (const BeamWeapon* beam = weapon.beam()) {
        view::draw_beam(range, muzzle, muzzle + way * 200, view::to_float(beam->width),
                        beam->colour ? view::to_colour(*beam->colour) : theme::accent,
                        time * ticks_per_second);
    } else {
        const ShotWeapon& fires = *weapon.shots();
        draw_stream(range, content.bullets[fires.shot], muzzle, way, fires.every_ticks + weapon.charge, time);
    }
    if (!weapon.drone.empty()) range.sprite(weapon.drone, muzzle, view::to_size(weapon.drone_size));
}

}  // namespace

void draw_ship_card(const Canvas& page, Rect area, const Content& content, const ShipDef& ship, double time) {
    theme::panel(page, area);
    const Rect window{area.x + 8, area.y + 8, 176, area.height - 16};
    page.fade_down(window, theme::space, theme::slate);
    const Canvas range = page.clipped(window).moved({window.centre().x, window.bottom() - 52}).scaled(1.25f);
    const bool focused = std::fmod(time, 5.0) > 3;
    const std::int32_t power = (content.rules.max_power + 1) / 2;
    for (const Weapon& weapon : ship.weapons) {
        if (sim::is_armed(weapon, {.power = power, .focused = focused, .set = ship.first_set})) {
            draw_weapon(range, content, weapon, focused, time);
        }
    }
    draw_ship(range, ship, {}, time);
    page.outline(window, 1, theme::rule);

    const Rect words{window.right() + 16, area.y + 48, area.right() - window.right() - 32, 96};
    draw_fitted(page, theme::capitals(name_of(ship)), {words.x, area.y + 28}, words.width,
                theme::in(theme::item, theme::accent));
    page.clipped(words).paragraph(ship.description, words, theme::small);
    Fixed fastest = 1;
    for (const ShipDef& rival : content.ships.all) fastest = std::max(fastest, rival.speed);
    float y = area.bottom() - 44;
    for (const auto& [label, speed] :
         {std::pair{"SPEED", ship.speed}, std::pair{"FOCUSED", ship.focus_speed}}) {
        page.text(label, {words.x, y}, theme::label);
        theme::gauge(page, {words.x + 104, y - 3, words.width - 104, 6},
                     view::to_float(speed) / view::to_float(fastest), theme::accent);
        y += 24;
    }
}

}  // namespace starwake::ui
