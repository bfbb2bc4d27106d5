#include "bars.hpp"

#include <fmt/format.h>

namespace starwake::editor {

float show_menu_bar(Workbench& bench) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(14), px(8)});
    const float height = ImGui::GetFrameHeight();
    if (ImGui::BeginMainMenuBar()) {
        bench.commands.show_menus();
        const EditorState& state = bench.state;
        const std::string title = fmt::format("{}  /  {}", state.mod_name(), state.run.stage);
        const float left = ImGui::GetCursorScreenPos().x, right = ImGui::GetWindowWidth() - px(12);
        draw_here([=, unsaved = state.document.has_unsaved(),
                   style = gui_text(theme::muted, gfx::Align::right),
                   gap = px(14)](const gfx::Canvas& canvas) {
            float x = right;
            if (unsaved) {
                x -= canvas.text("Unsaved", {x, height / 2}, theme::in(style, theme::fire));
                canvas.disc({x - gap * 0.7f, height / 2}, gap / 4, theme::fire);
                x -= 2 * gap;
            }
            canvas.text(canvas.elide(title, x - left, style), {x, height / 2}, style);
        });
        ImGui::EndMainMenuBar();
    }
    ImGui::PopStyleVar();
    return height;
}

void show_options_bar(Workbench& bench, gfx::Rect area) {
    constexpr const char* fly = "Fly from here   F5";
    const float actions = 3.66f * ImGui::GetFrameHeight() + ImGui::CalcTextSize(fly).x + px(70);
    region("options", {area.x, area.y, area.width - actions, area.height}, shade::panel, false, [&] {
        if (bench.centre_tab != Workbench::stage_tab) return;
        start_row(area, px(12));
        label(bench.tool().info().name, theme::accent);
        ImGui::SameLine(0, std::max(0.0f, px(74) - item_rect().width));
        ImGui::Dummy({});
        divider();
        if (bench.state.stage()) bench.tool().show_options();
    });
    region("actions", {area.right() - actions, area.y, actions, area.height}, shade::panel, false, [&] {
        start_row(area, px(4) - actions);
        bench.commands.show_button("Undo", {icons::undo});
        ImGui::SameLine();
        bench.commands.show_button("Redo", {icons::redo});
        ImGui::SameLine();
        bench.commands.show_button("Save", {icons::save});
        divider();
        bench.commands.show_button("Fly from here", {.icon = icons::ship, .text = fly, .primary = true});
    });
}

void show_tool_rail(Workbench& bench, gfx::Rect area) {
    region("rail", area, shade::bar, false, [&] {
        const auto count = static_cast<float>(bench.tools().size());
        const float side = std::floor(std::min(px(32), (area.height - px(30)) / count - px(2)));
        float y = area.y + px(6);
        std::string group = bench.tools().front()->info().group;
        for (const std::unique_ptr<Tool>& tool : bench.tools()) {
            const ToolInfo info = tool->info();
            if (std::exchange(group, info.group) != info.group) {
                fill({area.x + px(9), y + px(2), area.width - px(18), 1}, theme::rule);
                y += px(7);
            }
            ImGui::SetCursorScreenPos({std::floor(area.centre().x - side / 2), y});
            if (button(info.name, {.icon = info.icon, .chosen = tool.get() == &bench.tool(), .height = side}))
                bench.choose_tool(info.name);
            tooltip(info.name, info.key, info.hint);
            y += side + px(2);
        }
    });
}

void show_status_bar(Workbench& bench, gfx::Rect area) {
    const StatusMessage& message = bench.state.message;
    const bool hints = message.text.empty() && bench.centre_tab == Workbench::stage_tab;
    const std::string text = hints ? bench.tool().info().hint : message.text;
    const gfx::Colour colour = message.is_error       ? theme::fire
                               : message.text.empty() ? theme::muted
                                                      : theme::text;
    const std::string place =
        bench.pointer ? fmt::format("x {:.0f}     height {:.0f}     {}", bench.pointer->at.x,
                                    field_height - bench.pointer->at.y, time_text(bench.pointer->clock, true))
                      : "F1 lists the keys";
    region("status", area, shade::bar, false, [&] {
        draw_here([=, margin = px(12),
                   style = gui_text(colour, gfx::Align::left, 0.92f)](const gfx::Canvas& canvas) {
            const float y = area.centre().y;
            const float taken = canvas.text(place, {area.right() - margin, y},
                                            theme::flush_right(theme::in(style, theme::muted)));
            canvas.text(canvas.elide(text, area.width - taken - 4 * margin, style), {margin, y}, style);
        });
    });
}

}  // namespace starwake::editor
