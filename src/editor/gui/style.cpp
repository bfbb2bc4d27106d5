#include "style.hpp"

#include "gui.hpp"

namespace starwake::editor {
namespace {

void set_colours(ImGuiStyle& style) {
    const auto set = [&](std::initializer_list<ImGuiCol> uses, gfx::Colour colour) {
        for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(ink(colour));
    };
    const auto lit = [](float amount) { return gfx::mix(theme::slate, theme::accent, amount); };
    set({ImGuiCol_Text}, theme::text);
    set({ImGuiCol_TextDisabled}, theme::muted);
    set({ImGuiCol_WindowBg}, shade::panel);
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow, ImGuiCol_Tab}, gfx::transparent);
    set({ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_TableHeaderBg}, shade::bar);
    set({ImGuiCol_Border, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderStrong, ImGuiCol_ButtonHovered},
        theme::rule);
    set({ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_Button, ImGuiCol_FrameBgHovered},
        shade::line);
    set({ImGuiCol_FrameBg, ImGuiCol_FrameBgActive}, theme::space);
    set({ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed}, theme::slate);
    set({ImGuiCol_Header, ImGuiCol_TabActive}, lit(0.16f));
    set({ImGuiCol_HeaderHovered, ImGuiCol_TabHovered}, lit(0.24f));
    set({ImGuiCol_HeaderActive, ImGuiCol_ButtonActive, ImGuiCol_SliderGrab}, lit(0.4f));
    set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, theme::disabled);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive,
         ImGuiCol_DragDropTarget, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram},
        theme::accent);
    set({ImGuiCol_TextSelectedBg}, gfx::faded(theme::accent, 0.35f));
    set({ImGuiCol_TableRowBgAlt}, gfx::faded(theme::slate, 0.35f));
    set({ImGuiCol_ModalWindowDimBg}, gfx::faded(shade::well, 0.7f));
}

}  // namespace

ImGuiStyle style_at(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {10, 8};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {6, 3};
    style.IndentSpacing = 14;
    style.ScrollbarSize = 11;
    style.GrabMinSize = 8;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 3;
    style.ScrollbarRounding = 4;
    style.DisabledAlpha = 0.4f;
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.AntiAliasedLinesUseTex = false;
    set_colours(style);
    return style;
}

}  // namespace starwake::editor
