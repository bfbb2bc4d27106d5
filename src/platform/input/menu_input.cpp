#include "menu_input.hpp"

namespace starwake::platform {
namespace {

constexpr std::chrono::milliseconds repeat_delay{380};
constexpr std::chrono::milliseconds repeat_interval{80};

/// Returns what a control does in every menu, however it is bound, so that no rebinding can lock a player
/// out.
std::optional<input::MenuAction> fixed_menu_action(input::Control control) {
    if (control == input::Scancode::keypad_enter) return input::MenuAction::confirm;
    if (control == input::Scancode::del) return input::MenuAction::erase;
    for (int index = 0; index < static_cast<int>(input::MenuAction::pause); ++index) {
        const auto action = static_cast<input::MenuAction>(index);
        if (input::prompt_control(action, control.device) == control) return action;
    }
    return std::nullopt;
}

std::optional<input::MenuAction> menu_action_like(input::Action action) {
    using input::Action, input::MenuAction;
    constexpr std::pair<Action, MenuAction> likenesses[] = {
        {Action::left, MenuAction::left},    {Action::right, MenuAction::right},
        {Action::up, MenuAction::up},        {Action::down, MenuAction::down},
        {Action::fire, MenuAction::confirm}, {Action::bomb, MenuAction::back}};
    for (const auto& [in_play, in_menus] : likenesses) {
        if (in_play == action) return in_menus;
    }
    return std::nullopt;
}

bool repeats_while_held(input::MenuAction action) {
    return action <= input::MenuAction::right || action == input::MenuAction::previous ||
           action == input::MenuAction::next;
}

}  // namespace

void MenuInput::press(DeviceId device, input::Control control, std::optional<input::Action> bound,
                      Nanoseconds now, std::vector<input::MenuAction>& actions) {
    std::optional<input::MenuAction> action = fixed_menu_action(control);
    // Some joysticks have nothing but buttons to steer with.
    const bool steers_pad = is_pad(device) && bound <= input::Action::down;
    if (!action && bound && (device == first_keys || steers_pad)) action = menu_action_like(*bound);
    if (action) actions.push_back(*action);
    if (bound == input::Action::pause) actions.push_back(input::MenuAction::pause);
    held_.reset();
    if (action && repeats_while_held(*action))
        held_ = RepeatingAction{device, control, *action, now + repeat_delay};
}

void MenuInput::release(DeviceId device, input::Control control) {
    if (held_ && held_->device == device && held_->control == control) held_.reset();
}

void MenuInput::repeat(Nanoseconds now, std::vector<input::MenuAction>& actions) {
    if (!held_ || now < held_->due) return;
    actions.push_back(held_->action);
    held_->due = now + repeat_interval;
}

}  // namespace starwake::platform
