#include "widgets.hpp"

#include <starwake/view/layout.hpp>
#include <starwake/view/stills.hpp>

#include <imgui_internal.h>

namespace starwake::editor {
namespace {

/// This is less than the loop stays awake after the pointer has moved.
constexpr float tooltip_delay = 0.3f;

ImVec2 size_of_text(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size());
}

/// `at` is the left end of the line's middle.
void write(std::string_view text, gfx::Point at, gfx::Colour colour) {
    ImGui::GetWindowDrawList()->AddText({at.x, at.y - ImGui::GetFontSize() / 2},
                                        ink(gfx::faded(colour, ImGui::GetStyle().Alpha)), text.data(),
                                        text.data() + text.size());
}

bool blank_button(std::string_view id, ImVec2 size) {
    ImGui::PushID(id.data(), id.data() + id.size());
    const bool clicked = ImGui::InvisibleButton("button", {std::max(size.x, 1.0f), size.y});
    ImGui::PopID();
    return clicked;
}

/// `rest` is the last widget's colour when it is neither chosen nor under the pointer.
gfx::Colour face_colour(bool chosen, gfx::Colour rest) {
    if (ImGui::IsItemActive()) return gfx::mix(theme::slate, theme::accent, 0.4f);
    if (chosen) return gfx::mix(theme::slate, theme::accent, ImGui::IsItemHovered() ? 0.3f : 0.22f);
    return ImGui::IsItemHovered() ? theme::rule : rest;
}

float thumbnail_scale(gfx::Size size, gfx::Rect area) {
    return std::min({area.width / size.width, area.height / size.height, 2.0f});
}

}  // namespace

gfx::Rect item_rect() {
    const ImVec2 corner = ImGui::GetItemRectMin(), size = ImGui::GetItemRectSize();
    return {corner.x, corner.y, size.x, size.y};
}

gfx::Rect room_left() {
    const ImVec2 corner = ImGui::GetCursorScreenPos(), size = ImGui::GetContentRegionAvail();
    return {corner.x, corner.y, std::max(size.x, 1.0f), std::max(size.y, 1.0f)};
}

void fill(gfx::Rect area, gfx::Colour colour, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled({area.x, area.y}, {area.right(), area.bottom()},
                                              ink(gfx::faded(colour, ImGui::GetStyle().Alpha)), rounding);
}

void region(const char* id, gfx::Rect area, gfx::Colour background, bool padded,
            const std::function<void()>& widgets) {
    if (area.width < 1 || area.height < 1) return;
    ImGuiWindowFlags flags = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                             ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                             ImGuiWindowFlags_NoFocusOnAppearing;
    if (!padded) flags |= ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
    ImGui::SetNextWindowPos({area.x, area.y});
    ImGui::SetNextWindowSize({area.width, area.height});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ink(background));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padded ? ImGui::GetStyle().WindowPadding : ImVec2{});
    const bool visible = ImGui::Begin(id, nullptr, flags);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    if (visible) widgets();
    ImGui::End();
}

void start_row(gfx::Rect bar, float x) {
    ImGui::SetCursorScreenPos(
        {(x < 0 ? bar.right() : bar.x) + x, std::floor(bar.centre().y - ImGui::GetFrameHeight() / 2)});
    ImGui::AlignTextToFramePadding();
}

void label(std::string_view text, gfx::Colour colour) {
    if (text.empty()) text = "";
    ImGui::PushStyleColor(ImGuiCol_Text, ink(colour));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopStyleColor();
}

void paragraph(std::string_view text, gfx::Colour colour) {
    ImGui::PushTextWrapPos(0);
    label(text, colour);
    ImGui::PopTextWrapPos();
}

void write_within(std::string_view text, gfx::Rect area, gfx::Colour colour) {
    if (!ImGui::IsRectVisible({area.x, area.y}, {area.right(), area.bottom()})) return;
    draw_here([words = std::string{text}, area, style = gui_text(colour)](const gfx::Canvas& canvas) {
        canvas.text(canvas.elide(words, area.width, style), {area.x, area.centre().y}, style);
    });
}

void heading(std::string_view text) {
    gfx::TextStyle style = gui_text(theme::muted, gfx::Align::left, 0.82f);
    style.spacing = px(1.4f);
    ImGui::Dummy({room_left().width, ImGui::GetFontSize() + px(4)});
    draw_here([style, area = item_rect(), words = theme::capitals(text)](const gfx::Canvas& canvas) {
        canvas.text(words, {area.x, area.bottom() - style.size * 0.6f}, style);
    });
}

void key_cap(std::string_view key) {
    ImGui::Dummy({size_of_text(key).x + px(10), ImGui::GetFontSize()});
    const gfx::Rect area = item_rect();
    fill({area.x, area.y - px(1), area.width, area.height + px(2)}, shade::line, px(3));
    write(key, {area.x + px(5), area.centre().y}, theme::accent);
}

void divider() {
    ImGui::SameLine();
    ImGui::Dummy({px(9), ImGui::GetFrameHeight()});
    const gfx::Rect area = item_rect();
    fill({std::floor(area.centre().x), area.y + px(3), 1, area.height - px(6)}, theme::rule);
    ImGui::SameLine();
}

void close_popups() {
    ImGui::ClosePopupsOverWindow(nullptr, true);
}

void tooltip(std::string_view title, std::string_view key, std::string_view help) {
    if (!ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown()) return;
    if (ImGui::GetHoveredID() != 0 && ImGui::GetCurrentContext()->HoveredIdNotActiveTimer < tooltip_delay)
        return;
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0f);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1.0f);
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(340));
    label(title);
    if (!key.empty()) {
        ImGui::SameLine(0, px(12));
        key_cap(key);
    }
    if (!help.empty()) label(help, theme::muted);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

bool button(std::string_view id, const ButtonLook& look) {
    const float height = look.height > 0 ? look.height : ImGui::GetFrameHeight();
    const float side = std::round(height * 0.66f), margin = px(9);
    const bool has_picture = !look.icon.shapes.empty() || look.swatch;
    const float text_start = margin + (has_picture ? side + px(5) : 0);
    const bool clicked = blank_button(
        id, {look.text.empty() ? height : text_start + size_of_text(look.text).x + margin, height});
    const gfx::Rect area = item_rect();
    const gfx::Colour primary = gfx::mix(theme::accent, gfx::white, ImGui::IsItemHovered() ? 0.35f : 0);
    fill(
        area,
        look.primary ? primary : face_colour(look.chosen, look.text.empty() ? gfx::transparent : shade::line),
        px(3));
    const gfx::Colour colour = look.primary ? theme::space : look.chosen ? theme::accent : theme::text;
    const gfx::Point centre{look.text.empty() ? area.centre().x : area.x + margin + side / 2 - px(2),
                            area.centre().y};
    if (look.swatch) fill(gfx::Rect::around(centre, {side - px(3), side - px(3)}), *look.swatch, px(2));
    draw_icon(look.icon, centre, side, colour);
    write(look.text, {area.x + text_start, area.centre().y}, colour);
    return clicked;
}

bool icon_button(std::string_view title, Icon icon, std::string_view key, bool chosen) {
    const bool clicked = button(title, {.icon = icon, .chosen = chosen});
    tooltip(title, key);
    return clicked;
}

void drop_down(const char* id, const std::string& chosen, const std::function<void()>& rows) {
    if (ImGui::BeginCombo(id, "", ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge)) {
        rows();
        ImGui::EndCombo();
    }
    const gfx::Rect area = item_rect();
    const float end = area.right() - ImGui::GetFrameHeight() / 2, y = area.y + ImGui::GetFrameHeight() / 2;
    draw_icon(icons::down, {end, y}, px(14), theme::muted);
    draw_here([chosen, at = gfx::Point{area.x + px(8), y}, room = end - area.x - px(16),
               style = gui_text(gfx::faded(theme::text, ImGui::GetStyle().Alpha))](
                  const gfx::Canvas& canvas) { canvas.text(canvas.elide(chosen, room, style), at, style); });
}

bool list_row(std::string_view id, std::string_view text, std::string_view note, bool chosen) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(1)});
    const bool clicked = blank_button(id, {room_left().width, ImGui::GetFrameHeight()});
    ImGui::PopStyleVar();
    if (!ImGui::IsItemVisible()) return clicked;
    const gfx::Rect area = item_rect();
    fill(area, face_colour(chosen, gfx::transparent));
    if (chosen) fill({area.x, area.y, px(2), area.height}, theme::accent);
    draw_here([area, margin = px(8), words = std::string{text}, aside = std::string{note},
               plain = gui_text(theme::text),
               dim = gui_text(theme::muted, gfx::Align::right, 0.86f)](const gfx::Canvas& canvas) {
        const float room = area.width - 2 * margin, y = area.centre().y;
        const float left =
            room - margin - canvas.text(canvas.elide(words, room, plain), {area.x + margin, y}, plain);
        if (canvas.measure(aside, dim) <= left) canvas.text(aside, {area.right() - margin, y}, dim);
    });
    return clicked;
}

void draw_thumbnail(std::string sprite, gfx::Rect area) {
    draw_here([id = std::move(sprite), area](const gfx::Canvas& canvas) {
        const gfx::Size size = canvas.art().natural_size(id);
        canvas.scenery(id, area.centre(), size * thumbnail_scale(size, area));
    });
}

void draw_thumbnail(const Look& look, Vec2 size, gfx::Rect area) {
    draw_here([look, own = view::to_size(size), area](const gfx::Canvas& canvas) {
        view::draw_still(canvas.clipped(area).moved(area.centre()).scaled(thumbnail_scale(own, area)), look,
                         {}, own);
    });
}

bool tile_button(std::string_view id, float side, bool chosen) {
    const bool clicked = blank_button(id, {side, side});
    fill(item_rect(), face_colour(chosen, theme::space), px(3));
    return clicked;
}

}  // namespace starwake::editor
