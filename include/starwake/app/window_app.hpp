#pragma once

#include <starwake/ui/context.hpp>
#include <starwake/ui/screen.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace starwake::app {

/// Opens the window with the player's settings and the art and sound of the game and these mods, and runs
/// the screen until it is popped, the window is closed or SIGTERM comes. With a `size`, the window starts at
/// that size and the player's own is left as it is. Returns the exit status.
int run_window(const std::vector<std::filesystem::path>& mods, const std::string& language,
               const std::function<ui::ScreenPtr(ui::UiContext&)>& first_screen,
               std::optional<gfx::PixelSize> size = {});

}  // namespace starwake::app
