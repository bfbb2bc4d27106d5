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

void draw_range(const Canvas& page, Rect window, const Content& content, const ShipDef& ship, bool focused,
                double time) {
    page.fade_down(window, theme::space, theme::slate);
    const Canvas range = page.clipped(window).moved({window.centre().x, window.bottom() - 72});
    const std::int32_t power = (content.rules.max_power + 1) / 2;
    for (const Weapon& weapon : ship.weapons) {
        if (sim::is_armed(weapon, {.power = power, .focused = focused, .set = ship.first_set})) {
            draw_weapon(range, content, weapon, focused, time);
        }
    }
    draw_ship(range, ship, {}, time);
    page.outline(window, 1, theme::rule);
    page.text_within(focused ? tr("FOCUSED") : tr("FREE"), {window.centre().x, window.bottom() - 14},
                     window.width - 8, theme::centred(theme::label));
}

void draw_portrait(const Canvas& page, Rect bay, const Content& content, const ShipDef& ship, double time) {
    draw_cropped(page, "hangar_bay", 1.6f, bay);
    draw_ship_portrait(page.clipped(bay), bay, content, ship, time);
    page.outline(bay, 1, theme::rule);
}

void draw_particulars(const Canvas& page, Rect area, const Content& content, const ShipDef& ship) {
    draw_fitted(page, theme::capitals(name_of(ship)), {area.x, area.y + 20}, area.width,
                theme::in(area.width > 240 ? theme::heading : theme::item, theme::accent));
    const Rect words{area.x, area.y + 42, area.width, area.height - 84};
    page.paragraph_within(tr(ship.description), words, theme::small);
    Fixed fastest = 1;
    for (const ShipDef& rival : content.ships.all) fastest = std::max(fastest, rival.speed);
    float y = area.bottom() - 32;
    for (const auto& [label, speed] :
         {std::pair{tr("SPEED"), ship.speed}, std::pair{tr("SLOW"), ship.focus_speed}}) {
        page.text_within(label, {area.x, y}, 72, theme::label);
        theme::gauge(page, {area.x + 76, y - 3, area.width - 76, 6},
                     view::to_float(speed) / view::to_float(fastest), theme::accent);
        y += 22;
    }
}

}  // namespace

void draw_ship_portrait(const Canvas& page, Rect bay, const Content& content, const ShipDef& ship,
                        double time) {
    const Point centre = bay.centre() + Point{0, 3 * wave(time, 4)};
    const float side = std::min(bay.height, bay.width * 1.1f);
    const auto& portraits = content.campaign.portraits;
    const auto found = std::ranges::find(portraits, content.ships.find(ship.id), &ShipPortrait::ship);
    if (found != portraits.end()) return page.sprite(found->picture, centre, {side, side});
    const gfx::Size size = view::to_size(ship.size);
    draw_ship(page.moved(centre).scaled(0.6f * side / std::max({size.width, size.height, 16.0f})), ship, {},
              time);
}

void draw_ship_range(const Canvas& page, Rect area, const Content& content, const ShipDef& ship,
                     double time) {
    draw_range(page, area, content, ship, std::fmod(time, 5.0) > 3, time);
}

void draw_ship_card(const Canvas& page, Rect area, const Content& content, const ShipDef& ship, double time) {
    theme::panel(page, area);
    const Rect inner = area.inset(8);
    const bool wide = inner.width >= 880;
    const Rect bay{inner.x, inner.y, inner.width * (wide ? 0.38f : 0.35f), inner.height};
    draw_portrait(page, bay, content, ship, time);

    const float range_width = wide ? 152 : 120;
    Rect range{inner.right() - range_width, inner.y, range_width, inner.height};
    draw_range(page, range, content, ship, wide || std::fmod(time, 5.0) > 3, time);
    if (wide) {
        range.x -= range_width + 8;
        draw_range(page, range, content, ship, false, time);
    }
    const float margin = wide ? 20 : 10;
    draw_particulars(page, {bay.right() + margin, inner.y, range.x - bay.right() - 2 * margin, inner.height},
                     content, ship);
}

}  // namespace starwake::ui
