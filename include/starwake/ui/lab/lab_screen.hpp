#pragma once

#include <functional>
#include <string>

#include <starwake/collision/wall_mask.hpp>
#include <starwake/ui/context.hpp>
#include <starwake/ui/screen.hpp>

namespace starwake::ui::lab {

inline constexpr gfx::PixelSize window_size{1200, 760};

/// Returns the collision lab over these walls. `print` is given each test case that the user asks for.
ScreenPtr lab_screen(UiContext& context, const WallMask& walls,
                     std::function<void(const std::string&)> print);

}  // namespace starwake::ui::lab
