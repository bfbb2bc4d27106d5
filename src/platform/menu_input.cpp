#include "menu_input.hpp"

namespace starwake::platform {
namespace {

constexpr std::chrono::milliseconds repeat_delay{380};
constexpr std::chrono::milliseconds repeat_interval{80};

/// What a control does in every menu, however it is bound, so that no rebinding can lock a player out.
std::optional<view::MenuAction> fixed_menu_action(view::Control control) {
    if (control == view::Key::keypad_enter) return view::MenuAction::confirm;
    if (control == view::Key::del) return view::MenuAction::erase;
    for (int index = 0; index < static_cast<int>(view::MenuAction::pause); ++index) {
        const auto action = static_cast<view::MenuAction>(index);
        if (view::prompt_control(action, control.device) == control) return action;
    }
    return std::nullopt;
}

std::optional<view::MenuAction> menu_action_like(view::Action action) {
    using view::Action, view::MenuAction;
    constexpr std::pair<Action, MenuAction> likenesses[] = {
        {Action::left, MenuAction::left},    {Action::right, MenuAction::right},
        {Action::up, MenuAction::up},        {Action::down, MenuAction::down},
        {Action::fire, MenuAction::confirm}, {Action::bomb, MenuAction::back}};
    for (const auto& [in_play, in_menus] : likenesses) {
        if (in_play == action) return in_menus;
    }
    return std::nullopt;
}

bool repeats_while_held(view::MenuAction action) {
    return action <= view::MenuAction::right || action == view::MenuAction::previous ||
           action == view::MenuAction::next;
}

}  // namespace

void MenuInput::press(Source source, view::Control control, std::optional<view::Action> bound,
                      Nanoseconds now, std::vector<view::MenuAction>& actions) {
    std::optional<view::MenuAction> action = fixed_menu_action(control);
    if (!action && bound && source == first_keys) action = menu_action_like(*bound);
    if (action) actions.push_back(*action);
    if (bound == view::Action::pause) actions.push_back(view::MenuAction::pause);
    held_.reset();
    if (action && repeats_while_held(*action)) held_ = Held{source, control, *action, now + repeat_delay};
}

void MenuInput::release(Source source, view::Control control) {
    if (held_ && held_->source == source && held_->control == control) held_.reset();
}

void MenuInput::repeat(Nanoseconds now, std::vector<view::MenuAction>& actions) {
    if (!held_ || now < held_->due) return;
    actions.push_back(held_->action);
    held_->due = now + repeat_interval;
}

}  // namespace starwake::platform
