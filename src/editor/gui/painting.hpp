#pragma once

#include "lettering.hpp"

#include <functional>

namespace starwake::editor {

using Drawing = std::function<void(const gfx::Canvas&)>;

/// Draws what ImGui has laid out. The data of each callback points to a Drawing.
void paint_gui(const ImDrawData& data, const gfx::Canvas& window, Lettering& lettering);

}  // namespace starwake::editor
