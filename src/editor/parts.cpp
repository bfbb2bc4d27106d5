#include "parts.hpp"

namespace starwake::editor {

void add_parts(Workbench& bench) {
    add_file_commands(bench);
    add_paint_tools(bench);
    add_time_commands(bench);
    add_scroll_lane(bench);
    add_flying(bench);
    add_stages_panel(bench);
    add_help(bench);
}

}  // namespace starwake::editor
