#include <starwake/ui/ship_input.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace starwake::ui {
namespace {

std::int8_t stick_axis(float share) {
    return static_cast<std::int8_t>(std::lround(std::clamp(share, -1.0f, 1.0f) * 127));
}

}  // namespace

sim::Input ship_input(const input::PlayerControls& controls, const Settings& settings) {
    using input::Action;
    using sim::Button;
    constexpr std::pair<Action, Button> buttons[] = {
        {Action::left, Button::left}, {Action::right, Button::right}, {Action::up, Button::up},
        {Action::down, Button::down}, {Action::focus, Button::focus}, {Action::bomb, Button::bomb},
        {Action::burn, Button::burn}};
    sim::Input input{0, stick_axis(controls.stick.x), stick_axis(controls.stick.y)};
    for (const auto& [action, button] : buttons) {
        if (controls.holds(action)) input.hold(button);
    }
    if (controls.holds(Action::fire) || settings.auto_fire) input.hold(Button::fire);
    if (settings.auto_bomb) input.hold(Button::auto_bomb);
    if (settings.auto_burn) input.hold(Button::auto_burn);
    return input;
}

void MouseSteering::see(const input::Pointer& pointer, gfx::Point position) {
    if (pointer.moved || pointer.pressed) {
        steering_ = true;
        target_ = position;
    }
    const input::Pointer before = std::exchange(buttons_, pointer);
    buttons_.pressed |= before.pressed;
    buttons_.second_pressed |= before.second_pressed;
    if (pointer.wheel == 0) buttons_.wheel = before.wheel;
}

void MouseSteering::steer(input::PlayerControls& controls, gfx::Point ship, float speed, float focus_speed) {
    using enum input::Action;
    if (std::exchange(buttons_.pressed, false) || buttons_.held) controls.hold(fire);
    if (std::exchange(buttons_.second_pressed, false) || buttons_.second_held) controls.hold(bomb);
    if (buttons_.middle_held) controls.hold(focus);
    if (std::exchange(buttons_.wheel, 0.0f) != 0) controls.hold(burn);

    if (controls.stick != gfx::Point{}) steering_ = false;
    for (const input::Action direction : {left, right, up, down}) steering_ &= !controls.holds(direction);
    if (!steering_) return;

    const gfx::Point way = target_ - ship;
    const float distance = std::hypot(way.x, way.y);
    if (distance < 0.5f) return;
    controls.stick = way * (1 / std::max(distance, controls.holds(focus) ? focus_speed : speed));
}

}  // namespace starwake::ui
