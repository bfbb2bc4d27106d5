// What the player is told a key or a button is called.

#include <starwake/language/tr.hpp>
#include <starwake/ui/context.hpp>

#include <array>

namespace starwake::ui {
namespace {

/// The devices give these names. Any other, such as "F3", is printed on the key itself.
[[maybe_unused]] constexpr std::array translated_names{
    tr_as_later("key", "Left"),       tr_as_later("key", "Right"),       tr_as_later("key", "Up"),
    tr_as_later("key", "Down"),       tr_as_later("key", "Space"),       tr_as_later("key", "Enter"),
    tr_as_later("key", "Escape"),     tr_as_later("key", "Backspace"),   tr_as_later("key", "Delete"),
    tr_as_later("key", "Insert"),     tr_as_later("key", "Home"),        tr_as_later("key", "End"),
    tr_as_later("key", "Page Up"),    tr_as_later("key", "Page Down"),   tr_as_later("key", "Caps Lock"),
    tr_as_later("key", "Left Shift"), tr_as_later("key", "Right Shift"), tr_as_later("key", "Left Ctrl"),
    tr_as_later("key", "Right Ctrl"), tr_as_later("key", "Left Alt"),    tr_as_later("key", "Right Alt"),
    tr_as_later("pad", "Left"),       tr_as_later("pad", "Right"),       tr_as_later("pad", "Up"),
    tr_as_later("pad", "Down"),       tr_as_later("pad", "Cross"),       tr_as_later("pad", "Circle"),
    tr_as_later("pad", "Square"),     tr_as_later("pad", "Triangle")};

constexpr std::string_view pad_prefix = "Pad ", keypad_prefix = "Keypad ", button_prefix = "Button ";

std::string device_name(const UiContext& context, input::Control control) {
    return context.labels ? context.labels->label(control) : input::control_name(control);
}

}  // namespace

std::string UiContext::label(input::Control control) const {
    const std::string name = device_name(*this, control);
    if (name.starts_with(pad_prefix)) return tr_as("pad", "Pad {0}", short_label(control));
    if (name.starts_with(button_prefix)) return tr_as("pad", "Button {0}", name.substr(button_prefix.size()));
    if (name.starts_with(keypad_prefix)) return tr_as("key", "Keypad {0}", name.substr(keypad_prefix.size()));
    return tr_as(control.device == input::Device::pad ? "pad" : "key", name);
}

std::string UiContext::short_label(input::Control control) const {
    if (control == input::Scancode::escape) return tr_as("key", "Esc");
    if (control == input::Scancode::enter) return tr_as("key", "Enter");
    if (control == input::Scancode::page_up) return tr_as("key", "PgUp");
    if (control == input::Scancode::page_down) return tr_as("key", "PgDn");
    const std::string name = device_name(*this, control);
    return name.starts_with(pad_prefix) ? tr_as("pad", name.substr(pad_prefix.size())) : label(control);
}

}  // namespace starwake::ui
