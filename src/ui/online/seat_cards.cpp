#include "seat_cards.hpp"

#include <starwake/ui/services.hpp>

#include "link_widgets.hpp"

#include <cmath>

namespace starwake::ui {
namespace {

void draw_empty_seat(const Canvas& page, Rect area, const UiContext& context, const OnlineGame& game) {
    theme::panel(page, area, theme::gold);
    const float x = area.centre().x;
    const gfx::TextStyle label = theme::centred(theme::label);
    if (game.host_link() == nullptr)
        return draw_fitted(page, tr("THE SEAT IS FREE"), area.centre(), area.width - 16, label);

    const net::HostStatus status = game.host_link()->status();
    draw_fitted(page, tr("SEND A FRIEND THIS CODE"), {x, area.y + 18}, area.width - 16, label);
    draw_invite_code(page, {area.x + 8, area.y + 30, area.width - 16, area.height - 104}, status.invite);
    const float left = x - 64;
    float y = area.bottom() - 58;
    theme::divider(page, {x, y - 14}, area.width - 32);
    for (const WayIn& way : ways_in(status)) {
        draw_lamp(page, {left, y}, way.lamp, context.time);
        draw_fitted(page, way.name, {left + 18, y}, area.right() - left - 26,
                    theme::in(theme::small, way.lamp == Lamp::unlit ? theme::disabled : theme::text));
        y += 21;
    }
}

void draw_ship_picture(const Canvas& page, Rect area, const UiContext& context, const std::string& picture,
                       int player) {
    const Point centre = area.centre() + Point{0, 3 * wave(context.time + player, 4)};
    if (!context.services.online->has_picture(picture)) {
        page.ring(centre, 40, 2, theme::muted);
        page.text("?", centre, theme::centred(theme::in(theme::title, theme::muted)));
        return;
    }
    // A portrait has a margin of its own, and a ship's sprite has none.
    const bool portrait = page.art().natural_size(picture).height > 200;
    const float side = area.height * (portrait ? 0.96f : 0.5f);
    page.clipped(area).sprite(picture, centre, fitted_size(page, picture, {side, side}));
}

/// Returns its width.
float draw_ready_badge(const Canvas& page, Point right_middle, bool ready) {
    const std::string word = ready ? tr("READY") : tr("CHOOSING");
    const gfx::TextStyle style = theme::centred(theme::in(theme::small, ready ? theme::space : theme::muted));
    const float width = std::min(128.0f, page.measure(word, style) + 16);
    const Rect badge{right_middle.x - width, right_middle.y - 11, width, 22};
    if (ready) page.glow(badge.inset(-24), gfx::faded(theme::pickup, 0.35f));
    page.rect(badge, ready ? theme::pickup : gfx::faded(theme::space, 0.7f));
    page.outline(badge, 1, ready ? theme::pickup : theme::disabled);
    draw_fitted(page, word, badge.centre(), width - 8, style);
    return width;
}

}  // namespace

void draw_seat(const Canvas& page, Rect area, const UiContext& context, const OnlineGame& game, int player) {
    const net::Seat& seat = game.room().seats.at(player);
    if (seat.presence == net::Presence::absent) return draw_empty_seat(page, area, context, game);
    const std::vector<net::ShipLook>& looks = game.room().choice.looks;
    const net::ShipLook look = seat.ship < looks.size() ? looks[seat.ship] : net::ShipLook{};
    const Colour colour = theme::players.at(player), clear = gfx::faded(theme::space, 0);

    if (seat.ready) page.glow(area.inset(-48), gfx::faded(colour, 0.4f));
    draw_cropped(page, "hangar_bay", 1.6f, area, seat.ready ? gfx::white : gfx::rgb(0xA4ACC8));
    draw_ship_picture(page, area, context, look.picture, player);
    page.fade_down({area.x, area.y, area.width, 60}, theme::space, clear);
    page.fade_down({area.x, area.bottom() - 60, area.width, 60}, clear, theme::space);

    const std::string role = player == game.match().player() ? tr("YOU")
                             : player == net::host_player    ? tr("HOST")
                                                             : tr("GUEST");
    const float top = area.y + 20, foot = area.bottom() - 20;
    const float taken =
        page.text(role, {area.right() - 12, top}, theme::shadowed(theme::flush_right(theme::label)));
    draw_fitted(page, game.name_of(player), {area.x + 12, top}, area.width - taken - 32,
                theme::shadowed(theme::in(theme::item, colour)));
    if (const auto& scores = game.last_scores) {
        draw_fitted(page, tr("Last run: {0}", theme::grouped(scores->at(player))), {area.x + 12, top + 24},
                    area.width - 24, theme::shadowed(theme::small));
    }
    const float badge = draw_ready_badge(page, {area.right() - 10, foot}, seat.ready);
    draw_fitted(page, tr(look.name), {area.x + 12, foot}, area.width - badge - 30,
                theme::shadowed(theme::body));
    page.outline(area, seat.ready ? 2 : 1, seat.ready ? colour : theme::rule);
}

void draw_link_strip(const Canvas& page, Rect area, const OnlineGame& game) {
    const net::Match& match = game.match();
    const bool linked = game.is_linked();
    const std::string none = "-";
    const std::array<std::pair<std::string, std::string>, 4> figures{
        {{tr("ROUND TRIP"), linked ? round_trip_text(match) : none},
         {tr("LOSS"), linked ? tr("{0}%", std::lround(match.quality().loss * 100)) : none},
         {tr("DELAY"), linked && match.player() ? tr_count("{0} tick", "{0} ticks", match.delay()) : none},
         {tr("WATCHING"), std::to_string(game.room().spectators)}}};
    theme::panel(page, area);
    constexpr float signal_room = 44;
    if (linked) draw_signal(page, {area.x + 18, area.centre().y + 7}, match);
    const float pitch = (area.width - signal_room) / figures.size();
    float x = area.x + signal_room + pitch / 2;
    for (const auto& [label, value] : figures) {
        draw_fitted(page, label, {x, area.y + 13}, pitch - 8,
                    {.size = 13, .colour = theme::muted, .align = gfx::Align::centre, .spacing = 1});
        draw_fitted(page, value, {x, area.y + 31}, pitch - 8, theme::centred(theme::small));
        x += pitch;
    }
}

}  // namespace starwake::ui
