#include "parts.hpp"

namespace starwake::editor {

void add_parts(Workbench& bench) {
    add_file_commands(bench);
    add_paint_tools(bench);
    // This comes first, so that the arrow keys move what is selected and otherwise the playhead.
    add_placing(bench);
    add_time_commands(bench);
    add_scroll_lane(bench);
    add_inspector(bench);
    add_flying(bench);
    add_checks(bench);
    add_stages_panel(bench);
    add_library(bench);
    add_workshop(bench);
    add_importing(bench);
    add_share_panel(bench);
    add_help(bench);
}

}  // namespace starwake::editor
