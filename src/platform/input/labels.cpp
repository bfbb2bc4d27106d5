#include "labels.hpp"

namespace starwake::platform {
namespace {

using ButtonNames = std::array<std::string_view, input::named_pad_button_count>;

// clang-format off
constexpr ButtonNames playstation_names{"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3",
                                        "R3", "L1", "R1", "Up", "Down", "Left", "Right", "L2", "R2"};
constexpr ButtonNames nintendo_names{"B", "A", "Y", "X", "-", "Home", "+", "LS", "RS", "L", "R", "Up", "Down",
                                     "Left", "Right", "ZL", "ZR"};
// clang-format on

std::string button_label(input::Control button, SDL_GameControllerType type) {
    if (button.code >= input::named_pad_button_count) return input::control_name(button);
    switch (type) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5:
            return std::string{playstation_names.at(button.code)};
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
            return std::string{nintendo_names.at(button.code)};
        default:
            return input::control_name(button).substr(std::string_view{"Pad "}.size());
    }
}

/// Keys are marked with capitals. SDL makes them for ASCII only; this covers Latin-1, Greek and Cyrillic.
char32_t capital_of(char32_t letter) {
    const auto among = [letter](char32_t first, char32_t last) { return letter >= first && letter <= last; };
    if (letter == U'÷' || letter == U'ς') return letter;
    if (among(U'à', U'þ') || among(U'α', U'ω') || among(U'а', U'я')) return letter - 0x20;
    return among(U'ѐ', U'џ') ? letter - 0x50 : letter;
}

}  // namespace

char32_t character_of(SDL_Keycode key) {
    const bool printable = key >= ' ' && key != SDLK_DELETE && (key & SDLK_SCANCODE_MASK) == 0;
    return printable ? static_cast<char32_t>(key) : 0;
}

std::string DeviceLabels::label(input::Control control) const {
    if (const auto index = joystick ? joystick->index_of(control) : std::nullopt)
        return "Button " + std::to_string(*index + 1);
    if (control.device == input::Device::pad) return button_label(control, pad_type);
    const char32_t marking = character_of(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(control.code)));
    if (marking <= U' ') return input::control_name(control);
    return SDL_GetKeyName(static_cast<SDL_Keycode>(capital_of(marking)));
}

}  // namespace starwake::platform
