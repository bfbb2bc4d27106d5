#pragma once

#include <starwake/input/controls.hpp>

#include "joystick_layout.hpp"
#include "sdl.hpp"

namespace starwake::platform {

/// This is an open pad or joystick, and where its left stick is.
struct Pad {
    Owned<SDL_Joystick, SDL_JoystickClose> joystick;
    /// This is null for a plain joystick, whose layout SDL does not know.
    Owned<SDL_GameController, SDL_GameControllerClose> controller;
    gfx::Point stick;                          ///< This is from -1 to 1 on each axis.
    std::optional<input::PadButton> pointing;  ///< This is the way that the stick points, for menus.

    JoystickLayout layout() const { return {SDL_JoystickNumButtons(joystick.get())}; }
    /// Returns the stick with the dead zone taken out of its travel: at most 1 long, and with no jump at the
    /// edge.
    gfx::Point steering(float dead_zone) const;
    /// Returns the way that the stick points now. It must come well back to let go, so that it does not
    /// chatter.
    std::optional<input::PadButton> next_pointing() const;
};

}  // namespace starwake::platform
