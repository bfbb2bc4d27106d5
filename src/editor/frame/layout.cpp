#include "layout.hpp"

#include "bars.hpp"

namespace starwake::editor {
namespace {

// Each of these removes a slice from one side of `rest`, with a hairline beside it, and returns the slice.

gfx::Rect take_top(gfx::Rect& rest, float height) {
    const gfx::Rect slice{rest.x, rest.y, rest.width, height};
    rest = {rest.x, rest.y + height + 1, rest.width, rest.height - height - 1};
    return slice;
}

gfx::Rect take_bottom(gfx::Rect& rest, float height) {
    rest.height -= height + 1;
    return {rest.x, rest.bottom() + 1, rest.width, height};
}

gfx::Rect take_left(gfx::Rect& rest, float width) {
    const gfx::Rect slice{rest.x, rest.y, width, rest.height};
    rest = {rest.x + width + 1, rest.y, rest.width - width - 1, rest.height};
    return slice;
}

gfx::Rect take_right(gfx::Rect& rest, float width) {
    rest.width -= width + 1;
    return {rest.right() + 1, rest.y, width, rest.height};
}

std::vector<std::string> titles_of(const std::vector<Panel*>& panels, std::vector<std::string> titles = {}) {
    for (const Panel* panel : panels) titles.push_back(panel->title());
    return titles;
}

/// Returns false if none has that title.
bool show_panel(const std::vector<Panel*>& panels, const std::string& title, gfx::Rect area) {
    const auto found = std::ranges::find(panels, title, &Panel::title);
    if (found == panels.end()) return false;
    region(("panel " + title).c_str(), area, shade::panel, true, [&] { (*found)->show(); });
    return true;
}

}  // namespace

std::vector<Panel*> Layout::panels_in(Place place) const {
    std::vector<Panel*> found;
    for (const std::unique_ptr<Panel>& panel : bench_.panels) {
        if (panel->place() == place && panel->wanted()) found.push_back(panel.get());
    }
    return found;
}

void Layout::show_tabs(const std::vector<std::string>& titles, std::string& chosen, gfx::Rect area) {
    if (std::ranges::count(titles, bench_.wanted_tab) > 0) chosen = std::exchange(bench_.wanted_tab, {});
    if (std::ranges::count(titles, chosen) == 0) chosen = titles.front();
    region(("tabs " + titles.front()).c_str(), area, shade::bar, false, [&] {
        float natural = 0;
        for (const std::string& title : titles) natural += ImGui::CalcTextSize(title.c_str()).x + px(24);
        for (const std::string& title : titles) {
            const float width =
                (ImGui::CalcTextSize(title.c_str()).x + px(24)) * std::min(1.0f, area.width / natural);
            if (ImGui::InvisibleButton(title.c_str(), {std::floor(width), area.height})) chosen = title;
            const gfx::Rect tab = item_rect();
            if (title == chosen) fill({tab.x, tab.bottom() - px(2), tab.width, px(2)}, theme::accent);
            const gfx::Colour colour = title == chosen || ImGui::IsItemHovered() ? theme::text : theme::muted;
            draw_here([tab, title, style = gui_text(colour, gfx::Align::centre)](const gfx::Canvas& canvas) {
                canvas.text(canvas.elide(title, tab.width - 4, style), tab.centre(), style);
            });
            ImGui::SameLine(0, 0);
        }
    });
}

void Layout::show_column(Place place, Column& column, gfx::Rect& rest) {
    const std::vector<Panel*> panels = panels_in(place);
    if (panels.empty()) return;
    const bool on_left = place == Place::left;
    const auto take = on_left ? take_left : take_right;
    gfx::Rect area = take(rest, std::min(px(column.width), std::floor(rest.width * 0.4f)));
    show_tabs(titles_of(panels), column.tab, take_top(area, header_height()));

    const float grip = px(4);
    const gfx::Rect edge{on_left ? area.right() - grip : area.x, area.y, grip, area.height};
    show_panel(panels, column.tab, {on_left ? area.x : edge.right(), area.y, area.width - grip, area.height});
    region(on_left ? "left edge" : "right edge", edge, shade::panel, false, [&] {
        ImGui::InvisibleButton("edge", {edge.width, edge.height});
        if (!ImGui::IsItemHovered() && !ImGui::IsItemActive()) return;
        show_pointer(input::PointerShape::resize_across);
        fill(edge, theme::rule);
        const float x = ImGui::GetIO().MousePos.x, width = on_left ? x - area.x : area.right() - x;
        if (ImGui::IsItemActive())
            column.width = std::clamp((width + grip / 2) * 100 / px(100), 140.0f, 560.0f);
    });
}

void Layout::show_centre(gfx::Rect area) {
    const std::vector<Panel*> panels = panels_in(Place::centre);
    if (!panels.empty()) {
        show_tabs(titles_of(panels, {Workbench::stage_tab}), centre_.tab, take_top(area, header_height()));
        bench_.centre_tab = centre_.tab;
        if (show_panel(panels, centre_.tab, area)) return;
    }
    const float field =
        std::min((area.height - header_height()) * field_width / field_height, area.width * 0.48f);
    const gfx::Rect preview = take_right(area, std::floor(field));
    strip_.show(area);
    preview_.show(preview);
}

void Layout::show() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    gfx::Rect rest{0, 0, window.x, window.y};
    ImGui::GetBackgroundDrawList()->AddRectFilled({}, window, ink(shade::line));
    bench_.listening.clear();
    take_top(rest, show_menu_bar(bench_));
    show_options_bar(bench_, take_top(rest, px(38)));
    const gfx::Rect status = take_bottom(rest, px(24));
    // The timeline and the right column are about the stage, and are only shown with it.
    if (std::ranges::count(titles_of(panels_in(Place::right)), bench_.wanted_tab) > 0)
        bench_.centre_tab = centre_.tab = Workbench::stage_tab;
    const bool on_stage = bench_.centre_tab == Workbench::stage_tab;
    if (on_stage) timeline_.show(take_bottom(rest, std::min(timeline_.height(), std::floor(window.y / 3))));
    show_tool_rail(bench_, take_left(rest, px(42)));
    show_column(Place::left, left_, rest);
    if (on_stage) show_column(Place::right, right_, rest);
    // Until here, commands have seen where the pointer was in the last frame.
    bench_.pointer.reset();
    show_centre(rest);
    show_status_bar(bench_, status);
}

}  // namespace starwake::editor
