#pragma once

#include <starwake/gfx/geometry.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::input {

/// This is a key by its position, whatever the layout: its USB usage code, named as on a US keyboard. Keys
/// with no name here are valid too.
// clang-format off
enum class Scancode : std::uint16_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit1, digit2, digit3, digit4, digit5, digit6, digit7, digit8, digit9, digit0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    insert = 73, home, page_up, del, end, page_down, right, left, down, up,
    keypad_enter = 88,
    left_ctrl = 224, left_shift, left_alt, left_meta, right_ctrl, right_shift, right_alt, right_meta,
};

/// This is a pad's buttons by position; the triggers count as buttons. A joystick's first buttons stand for
/// these, and the rest follow them with no name here.
enum class PadButton : std::uint8_t {
    south, east, west, north, select, guide, start, left_stick, right_stick, left_shoulder, right_shoulder,
    up, down, left, right, left_trigger, right_trigger,
};
// clang-format on
inline constexpr int key_count = 512;
inline constexpr int named_pad_button_count = 17;
/// This many of a joystick's buttons stand for named ones: all but the four of the cross.
inline constexpr int named_joystick_button_count = named_pad_button_count - 4;
inline constexpr int joystick_button_count = 128;
inline constexpr int pad_button_count = joystick_button_count + 4;

enum class Device : std::uint8_t { keyboard, pad, mouse };

/// A Control is one key or one pad button.
struct Control {
    Device device = Device::keyboard;
    std::uint16_t code = 0;

    constexpr Control() = default;
    constexpr Control(Scancode key) : code(static_cast<std::uint16_t>(key)) {}
    constexpr Control(PadButton button) : device(Device::pad), code(static_cast<std::uint16_t>(button)) {}

    friend constexpr bool operator==(Control, Control) = default;
};

/// Returns a name that is the same on every machine, for settings files: "Left Shift", "Pad A", "Key 135",
/// "Pad 14".
std::string control_name(Control control);
std::optional<Control> control_named(std::string_view name);

/// An Action is what a player can bind.
enum class Action : std::uint8_t { left, right, up, down, fire, focus, bomb, burn, rewind, pause };
inline constexpr int action_count = 10;

/// Returns the name in lower case, as a settings file has it.
std::string_view action_name(Action action);

/// These are the first player's keys, the keys of a second player on the same keyboard, and every pad's
/// buttons.
enum class BindingSet : std::uint8_t { keyboard, second_keyboard, pad };
inline constexpr int binding_set_count = 3;

struct Bindings {
    /// This holds the controls of each action in each set; prompts show the first.
    std::array<std::array<std::vector<Control>, action_count>, binding_set_count> table;

    static Bindings defaults();

    friend bool operator==(const Bindings&, const Bindings&) = default;

    std::vector<Control>& of(BindingSet set, Action action) {
        return table[static_cast<int>(set)][static_cast<int>(action)];
    }
    const std::vector<Control>& of(BindingSet set, Action action) const {
        return table[static_cast<int>(set)][static_cast<int>(action)];
    }

    struct Use {
        BindingSet set;
        Action action;

        friend bool operator==(Use, Use) = default;
    };
    std::optional<Use> use_of(Control control) const;

    /// Makes `control` the action's first, in place of the one that was. Another action that had it loses it,
    /// and is given the replaced control if it would be left with none; that action is returned.
    std::optional<Use> bind(BindingSet set, Action action, Control control);
    /// Gives burn the first of some handy controls that nothing else has, or none if they are all taken.
    void bind_burn_to_spare(BindingSet set);
};

/// Returns false for a control of another device than the set's, and for the function keys, which are
/// hotkeys.
bool can_bind(BindingSet set, Control control);

/// This is what one player is doing in one tick. A tap since the last tick counts as held.
struct PlayerControls {
    std::uint16_t actions = 0;
    gfx::Point
        /// This is past the dead zone, at most 1 long; (0, 0) at rest. It sets no direction in `actions`.
        stick;

    friend bool operator==(const PlayerControls&, const PlayerControls&) = default;

    constexpr bool holds(Action action) const { return (actions >> static_cast<int>(action) & 1) != 0; }
    constexpr void hold(Action action) {
        actions |= static_cast<std::uint16_t>(1 << static_cast<int>(action));
    }
};

/// This is what menus understand, from any device. The arrows, Enter, Escape and a pad's cross, stick, south
/// and east always work; the first player's own direction, fire and bomb keys work too. Directions,
/// `previous` and `next` repeat while they are held.
enum class MenuAction : std::uint8_t {
    up,
    down,
    left,
    right,
    confirm,
    back,
    previous,   ///< Page Up or the left shoulder gives this.
    next,       ///< Page Down or the right shoulder gives this.
    erase,      ///< Backspace, Delete or west gives this.
    alternate,  ///< Tab or north gives this.
    /// Whatever is bound to Action::pause gives this. Escape gives both `back` and `pause`: heed one of them.
    pause,
};

/// Returns the control that a prompt for the action should show.
Control prompt_control(MenuAction action, Device device);

/// This is a key or a pad button going down, for hotkeys, rebinding and typing initials.
struct Press {
    Control control;
    /// This is what the key is marked with in the player's layout, in lower case, or 0.
    char32_t character = 0;
    bool repeat = false;
    bool shift = false, ctrl = false, alt = false;
};

/// Returns the key's letter from a to z, or 0. In a layout with other letters, it goes by position.
constexpr char letter_of(const Press& press) {
    if (press.control.device != Device::keyboard) return 0;
    if (press.character >= 'a' && press.character <= 'z') return static_cast<char>(press.character);
    const int index = press.control.code - static_cast<int>(Scancode::a);
    const bool is_punctuation = press.character > 0 && press.character < 128;
    return index >= 0 && index < 26 && !is_punctuation ? static_cast<char>('a' + index) : '\0';
}

struct Pointer {
    gfx::Point position;  ///< This is in the draw list's pixels: use Canvas::from_pixels.
    bool moved = false;
    bool held = false, pressed = false, released = false;  ///< These describe the main button.
    bool second_held = false, second_pressed = false;
    bool middle_held = false;
    float wheel = 0;  ///< This counts notches away from the user.
};

enum class MouseButton : std::uint8_t { main, second, middle };

/// An Event is one thing that the keyboard or the mouse did, for screens to which their order matters.
struct Event {
    enum class Type : std::uint8_t { key_down, key_up, text, move, button_down, button_up, wheel };

    Type type = Type::move;
    Press key;         ///< Its modifiers are those that are held once this key has moved.
    std::string text;  ///< This is UTF-8, and comes only while the screen wishes for typing.
    /// Every event of the mouse has this, in the draw list's pixels.
    gfx::Point position;
    MouseButton button = MouseButton::main;
    gfx::Point wheel;  ///< This counts notches to the right, and away from the user.
};

enum class PointerShape : std::uint8_t {
    arrow,
    text,
    cross,
    hand,
    move,
    resize_across,
    resize_down,
    forbidden
};
inline constexpr int pointer_shape_count = 8;

/// Says how controls are marked on the player's own keyboard and pad.
class Labels {
public:
    virtual ~Labels() = default;
    virtual std::string label(Control control) const = 0;
};

/// This is everything that the user did since the last frame.
struct Controls {
    std::vector<MenuAction> menu;
    std::vector<Press> presses;
    std::vector<Control> held;
    Pointer pointer;
    std::vector<Event> events;
    std::array<PlayerControls, 2> players;
    Device device = Device::keyboard;  ///< This is the last one used, for prompts.
    /// This holds the bindings that each player is flying with.
    std::array<BindingSet, 2> binding_sets{BindingSet::keyboard, BindingSet::second_keyboard};
    int pads = 0;
    bool join = false;      ///< There is one player, and fire was pressed on a device that is not theirs.
    bool pad_lost = false;  ///< A pad that someone was flying with was unplugged.
    const Labels* labels = nullptr;

    bool has(MenuAction action) const { return std::ranges::find(menu, action) != menu.end(); }
    bool holds(Control control) const { return std::ranges::find(held, control) != held.end(); }
    /// Returns whether it went down; key repeat does not count.
    bool pressed(Control control) const {
        return std::ranges::any_of(presses,
                                   [&](const Press& p) { return p.control == control && !p.repeat; });
    }
    bool pressed_or_repeated(Control control) const {
        return std::ranges::any_of(presses, [&](const Press& p) { return p.control == control; });
    }
    std::string label(Control control) const {
        return labels ? labels->label(control) : control_name(control);
    }
};

}  // namespace starwake::input
