#include "parts.hpp"

namespace starwake::editor {
namespace {

void show_mouse_help() {
    constexpr std::pair<const char*, const char*> gestures[] = {{"Move along the stage", "Wheel"},
                                                                {"Zoom the strip or timeline", "Ctrl+Wheel"},
                                                                {"Pan the strip", "Middle drag"},
                                                                {"Move the playhead", "Drag a ruler"},
                                                                {"Erase, with any paint tool", "Right drag"},
                                                                {"Keep a shape square", "Shift"},
                                                                {"Add to the selection", "Shift+Click"},
                                                                {"Move with no snapping", "Ctrl+Drag"},
                                                                {"Open the menu for a wave", "Right click"}};
    heading("Mouse");
    if (!ImGui::BeginTable("mouse", 3, ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV))
        return;
    for (const auto& [action, gesture] : gestures) {
        ImGui::TableNextColumn();
        help_row(action, gesture);
    }
    ImGui::EndTable();
}

}  // namespace

void add_help(Workbench& bench) {
    const auto show = [&bench] {
        bench.commands.show_help();
        show_mouse_help();
    };
    bench.commands.add(
        {"Help", "Keys and gestures", {"F1"}, [&bench, show] {
             bench.dialogs.ask(
                 {.title = "Keys and gestures", .choices = {{"Close"}}, .widgets = show, .width = 940});
         }});
}

}  // namespace starwake::editor
