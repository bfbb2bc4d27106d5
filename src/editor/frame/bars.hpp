#pragma once
// These are the bars around the editor's window.

#include "workbench.hpp"

namespace starwake::editor {

/// Returns its height.
float show_menu_bar(Workbench& bench);
void show_options_bar(Workbench& bench, gfx::Rect area);
void show_tool_rail(Workbench& bench, gfx::Rect area);
void show_status_bar(Workbench& bench, gfx::Rect area);

}  // namespace starwake::editor
