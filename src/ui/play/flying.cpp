#include "flying.hpp"

namespace starwake::ui {

Point Pilot::steer(input::PlayerControls& held, const sim::World& world, const Content& content, int player,
                   Point ahead) {
    const sim::Player& pilot = world.players.at(player);
    // A player who is out still presses fire, to continue.
    const Point position = world.ships.contains(pilot.ship)
                               ? view::to_point(world.ships.position(pilot.ship.slot)) + ahead
                               : mouse_.target();
    const ShipDef& ship = content.ships[pilot.ship_kind];
    const float speed = view::to_float(ship.speed), focus_speed = view::to_float(ship.focus_speed);
    mouse_.steer(held, position, speed, focus_speed);
    return held.stick * (held.holds(input::Action::focus) ? focus_speed : speed);
}

input::PlayerControls Pilot::without_old_bomb(input::PlayerControls held) {
    bomb_barred_ &= held.holds(input::Action::bomb);
    if (bomb_barred_) held.actions &= ~(1U << static_cast<int>(input::Action::bomb)) & 0xFFFFU;
    return held;
}

bool RunEndLinger::is_over(sim::Outcome outcome, const input::Controls& controls) const {
    constexpr Ticks game_over_linger = 90, cleared_linger = 330;
    const bool confirmed = controls.has(MenuAction::confirm) || controls.pointer.pressed;
    return controls.has(MenuAction::pause) || (confirmed && is_past_guard()) ||
           ticks_ >= (outcome == sim::Outcome::cleared ? cleared_linger : game_over_linger);
}

Point pause_prompt_position(const Canvas& field, const sim::World& world) {
    // A second player's panel fills the side.
    const bool has_room = view::has_side_panels(field) && !world.players[1].joined;
    return has_room ? Point{field_width + 100, 436} : Point{field_width - 60, 608};
}

}  // namespace starwake::ui
