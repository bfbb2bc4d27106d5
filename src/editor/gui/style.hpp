#pragma once

#include <starwake/view/theme.hpp>

#include <imgui.h>

namespace starwake::editor {

namespace theme = view::theme;

/// These are the editor's own shades, between the game's `space` and `slate`.
namespace shade {
inline constexpr gfx::Colour well = gfx::rgb(0x060814);  ///< This lies around a picture, and in a field.
inline constexpr gfx::Colour panel = gfx::rgb(0x11172E);
inline constexpr gfx::Colour bar = gfx::rgb(0x171E3A);
inline constexpr gfx::Colour line = gfx::rgb(0x27325A);
}  // namespace shade

ImGuiStyle style_at(float scale);

}  // namespace starwake::editor
