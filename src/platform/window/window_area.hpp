#pragma once

#include <starwake/gfx/geometry.hpp>

#include "sdl.hpp"

#include <optional>

namespace starwake::platform {

inline constexpr gfx::PixelSize smallest_window{300, 300};

/// This is the thickness of the title bar and borders that the desktop puts round a window.
struct WindowFrame {
    int top = 0, left = 0, bottom = 0, right = 0;
};

/// Returns where the inside of a window goes, so that it and its frame lie within the `usable` part of a
/// display. Too large a size is shrunk, keeping its shape, and an empty one is chosen to suit the display.
/// With no position, the window is centred.
SDL_Rect window_area(gfx::PixelSize size, std::optional<SDL_Point> position, SDL_Rect usable,
                     WindowFrame frame);

}  // namespace starwake::platform
