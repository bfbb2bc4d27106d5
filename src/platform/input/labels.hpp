#pragma once
// This file names keys and pad buttons for prompts.

#include <starwake/input/controls.hpp>

#include "joystick_layout.hpp"
#include "sdl.hpp"

namespace starwake::platform {

/// Names keys by the keyboard layout of the moment, and buttons as they are marked on a make of pad.
class DeviceLabels final : public input::Labels {
public:
    std::string label(input::Control control) const override;

    SDL_GameControllerType pad_type = SDL_CONTROLLER_TYPE_UNKNOWN;
    std::optional<JoystickLayout> joystick;  ///< With this, buttons go by their numbers.
};

/// Returns what a key is marked with, in lower case; 0 for keys such as Shift.
char32_t character_of(SDL_Keycode key);

}  // namespace starwake::platform
