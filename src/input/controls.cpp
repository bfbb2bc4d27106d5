#include <starwake/input/controls.hpp>

#include <fmt/format.h>

namespace starwake::input {
namespace {

// clang-format off
/// These run from Scancode::enter on, in the order of their codes.
constexpr std::string_view typing_key_names[] = {
    "Enter", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\", "#", ";", "'", "`", ",", ".", "/",
    "Caps Lock", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12", "Print Screen",
    "Scroll Lock", "Pause", "Insert", "Home", "Page Up", "Delete", "End", "Page Down", "Right", "Left", "Down",
    "Up", "Num Lock", "Keypad /", "Keypad *", "Keypad -", "Keypad +", "Keypad Enter", "Keypad 1", "Keypad 2",
    "Keypad 3", "Keypad 4", "Keypad 5", "Keypad 6", "Keypad 7", "Keypad 8", "Keypad 9", "Keypad 0", "Keypad ."};
constexpr std::string_view modifier_key_names[] = {
    "Left Ctrl", "Left Shift", "Left Alt", "Left Meta", "Right Ctrl", "Right Shift", "Right Alt", "Right Meta"};
constexpr std::array<std::string_view, named_pad_button_count> pad_button_names{
    "A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB", "Up", "Down", "Left", "Right", "LT", "RT"};
// clang-format on

std::string key_position_name(int code) {
    constexpr std::string_view letters_and_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890";
    const auto index_from = [code](Scancode first) {
        return static_cast<std::size_t>(code - static_cast<int>(first));
    };
    if (index_from(Scancode::a) < letters_and_digits.size()) {
        return std::string{letters_and_digits.substr(index_from(Scancode::a), 1)};
    }
    if (index_from(Scancode::enter) < std::size(typing_key_names)) {
        return std::string{typing_key_names[index_from(Scancode::enter)]};
    }
    if (index_from(Scancode::left_ctrl) < std::size(modifier_key_names)) {
        return std::string{modifier_key_names[index_from(Scancode::left_ctrl)]};
    }
    return fmt::format("Key {}", code);
}

bool same_control_name(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::ranges::equal(a, b, {}, lower, lower);
}

}  // namespace

std::string control_name(Control control) {
    if (control.device != Device::pad) return key_position_name(control.code);
    if (control.code >= named_pad_button_count)
        return fmt::format("Pad {}", control.code - named_pad_button_count + named_joystick_button_count + 1);
    return fmt::format("Pad {}", pad_button_names.at(control.code));
}

std::optional<Control> control_named(std::string_view name) {
    for (int code = 0; code < pad_button_count; ++code) {
        const Control button{static_cast<PadButton>(code)};
        if (same_control_name(name, control_name(button))) return button;
    }
    for (int code = 1; code < key_count; ++code) {
        if (same_control_name(name, key_position_name(code))) return static_cast<Scancode>(code);
    }
    return std::nullopt;
}

std::string_view action_name(Action action) {
    constexpr std::array<std::string_view, action_count> names{"left",  "right", "up",   "down",   "fire",
                                                               "focus", "bomb",  "burn", "rewind", "pause"};
    return names.at(static_cast<std::size_t>(action));
}

Bindings Bindings::defaults() {
    using enum Scancode;
    using Pad = PadButton;
    Bindings bindings;
    // Each row is in the order of Action.
    // clang-format off
    bindings.table[static_cast<int>(BindingSet::keyboard)] = {{
        {left, a}, {right, d}, {up, w}, {down, s}, {z, space}, {left_shift, right_shift}, {x}, {c}, {r}, {escape}}};
    bindings.table[static_cast<int>(BindingSet::second_keyboard)] = {{
        {j}, {l}, {i}, {k}, {n}, {b}, {m}, {comma}, {u}, {p}}};
    bindings.table[static_cast<int>(BindingSet::pad)] = {{
        {Pad::left}, {Pad::right}, {Pad::up}, {Pad::down}, {Pad::south, Pad::right_trigger},
        {Pad::right_shoulder, Pad::left_trigger, Pad::west}, {Pad::east}, {Pad::north}, {Pad::left_shoulder},
        {Pad::start}}};
    // clang-format on
    return bindings;
}

std::optional<Bindings::Use> Bindings::use_of(Control control) const {
    for (int set = 0; set < binding_set_count; ++set) {
        for (int action = 0; action < action_count; ++action) {
            const std::vector<Control>& controls = table[set][action];
            if (std::ranges::find(controls, control) == controls.end()) continue;
            return Use{static_cast<BindingSet>(set), static_cast<Action>(action)};
        }
    }
    return std::nullopt;
}

std::optional<Bindings::Use> Bindings::bind(BindingSet set, Action action, Control control) {
    std::vector<Control>& own = of(set, action);
    const std::optional<Use> before = use_of(control);
    if (before == Use{set, action}) {
        std::iter_swap(own.begin(), std::ranges::find(own, control));
        return std::nullopt;
    }
    if (before) {
        std::vector<Control>& other = of(before->set, before->action);
        std::erase(other, control);
        if (other.empty() && !own.empty()) other.push_back(own.front());
    }
    if (own.empty()) own.emplace_back();
    own.front() = control;
    return before;
}

void Bindings::bind_burn_to_spare(BindingSet set) {
    using enum Scancode;
    using Pad = PadButton;
    const std::array<std::vector<Control>, binding_set_count> handy{
        {{c, v, f, e, q, g, t, left_ctrl},
         {comma, period, h, o, semicolon, slash, y},
         {Pad::north, Pad::west, Pad::east, Pad::south, Pad::left_shoulder, Pad::right_shoulder,
          Pad::left_trigger, Pad::right_trigger, Pad::right_stick, Pad::left_stick}}};
    std::vector<Control>& own = of(set, Action::burn);
    own.clear();
    const std::vector<Control>& choices = handy.at(static_cast<std::size_t>(set));
    const auto spare = std::ranges::find_if(choices, [this](Control control) { return !use_of(control); });
    if (spare != choices.end()) own.push_back(*spare);
}

bool can_bind(BindingSet set, Control control) {
    if (set == BindingSet::pad) return control.device == Device::pad;
    const auto key = static_cast<Scancode>(control.code);
    return control.device == Device::keyboard && (key < Scancode::f1 || key > Scancode::f12);
}

Control prompt_control(MenuAction action, Device device) {
    using Pad = PadButton;
    // Both arrays are in the order of MenuAction.
    constexpr std::array keys{Scancode::up,        Scancode::down,   Scancode::left,    Scancode::right,
                              Scancode::enter,     Scancode::escape, Scancode::page_up, Scancode::page_down,
                              Scancode::backspace, Scancode::tab,    Scancode::escape};
    constexpr std::array buttons{Pad::up,    Pad::down,  Pad::left,          Pad::right,
                                 Pad::south, Pad::east,  Pad::left_shoulder, Pad::right_shoulder,
                                 Pad::west,  Pad::north, Pad::start};
    const auto index = static_cast<std::size_t>(action);
    return device == Device::pad ? Control{buttons.at(index)} : Control{keys.at(index)};
}

}  // namespace starwake::input
