#include "workbench.hpp"

namespace starwake::editor {

void Workbench::add_tool(std::unique_ptr<Tool> tool) {
    const ToolInfo info = tool->info();
    commands.add({.menu = "Tools",
                  .name = info.name,
                  .keys = {info.key},
                  .run = [this, name = info.name] { choose_tool(name); },
                  .checked = [this, added = tool.get()] { return tool_ == added; },
                  .starts_group = !tools_.empty() && tools_.back()->info().group != info.group});
    if (tool_ == nullptr) tool_ = tool.get();
    tools_.push_back(std::move(tool));
}

void Workbench::choose_tool(std::string_view name) {
    for (const std::unique_ptr<Tool>& tool : tools_) {
        if (tool->info().name != name || tool.get() == tool_) continue;
        cancel_gesture();
        tool_ = tool.get();
        state.message = {};
    }
    wanted_tab = stage_tab;
}

void Workbench::choose_stage(const std::string& id) {
    cancel_gesture();
    state.choose_stage(id);
    wanted_tab = stage_tab;
}

void Workbench::go_to(Moment moment) {
    state.seek(moment);
    if (const StageDef* stage = state.stage())
        strip_focus = field_at(*stage, state.playhead.clock).centre().y;
    wanted_tab = stage_tab;
}

void Workbench::go_to(const Mark& mark) {
    go_to(mark.moment);
    strip_focus = mark.place.y;
    if (mark.item) state.selection = {*mark.item};
    state.say(mark.text);
}

void Workbench::offer_pointer(StageView view, const Placement& placement) {
    state.placements[view] = placement;
    const gfx::Rect area = placement.area;
    ImGui::SetCursorScreenPos({area.x, area.y});
    ImGui::InvisibleButton("stage", {std::max(area.width, 1.0f), std::max(area.height, 1.0f)},
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    const bool active = ImGui::IsItemActive(), ended = ImGui::IsItemDeactivated();
    if (!state.stage() || !(active || ended || ImGui::IsItemHovered())) return;
    const ImGuiIO& io = ImGui::GetIO();
    const gfx::Point at = placement.to_stage(to_point(io.MousePos));
    const Ticks now = state.playhead.clock;
    pointer = {.view = view,
               .at = at,
               .pixel = 1 / placement.zoom,
               .clock = view == StageView::preview ? now : clock_at(*state.stage(), at.y, now),
               .pressed = active && ImGui::IsMouseClicked(ImGuiMouseButton_Left),
               .held = active && ImGui::IsMouseDown(ImGuiMouseButton_Left),
               .released = (active || ended) && ImGui::IsMouseReleased(ImGuiMouseButton_Left),
               .double_clicked = active && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left),
               .second_pressed = active && ImGui::IsMouseClicked(ImGuiMouseButton_Right),
               .second_held = active && ImGui::IsMouseDown(ImGuiMouseButton_Right),
               .second_released = (active || ended) && ImGui::IsMouseReleased(ImGuiMouseButton_Right),
               .shift = io.KeyShift,
               .ctrl = io.KeyCtrl,
               .alt = io.KeyAlt};
    if (pointer->pressed || pointer->second_pressed) state.playing = false;
    if (!state.attempt([this] { tool_->point(*pointer); })) cancel_gesture();
}

void Workbench::draw_over(const gfx::Canvas& stage, StageView view) const {
    if (!state.stage()) return;
    for (const auto& overlay : overlays) overlay(stage, view);
    tool_->draw(stage, view, pointer ? &*pointer : nullptr);
}

}  // namespace starwake::editor
