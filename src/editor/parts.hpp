#pragma once
// Each part of the editor adds its tools, panels, lanes and commands to the workbench.

#include "frame/workbench.hpp"

namespace starwake::editor {

/// Adds the parts below. Their order is that of the menus, the rail, the tabs and the lanes.
void add_parts(Workbench& bench);

void add_file_commands(Workbench& bench);
void add_paint_tools(Workbench& bench);
void add_placing(Workbench& bench);
void add_checks(Workbench& bench);
void add_time_commands(Workbench& bench);
void add_scroll_lane(Workbench& bench);
void add_inspector(Workbench& bench);
void add_flying(Workbench& bench);
void add_stages_panel(Workbench& bench);
void add_library(Workbench& bench);
void add_workshop(Workbench& bench);
void add_importing(Workbench& bench);
void add_share_panel(Workbench& bench);
void add_help(Workbench& bench);

/// Asks what to do with unsaved work, if there is any, and then calls `leave` unless the user cancels.
void ask_before_leaving(Workbench& bench, const std::function<void()>& leave);

}  // namespace starwake::editor
