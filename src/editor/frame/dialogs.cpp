#include "dialogs.hpp"

#include <starwake/base/user_error.hpp>

#include "gui/widgets.hpp"

namespace starwake::editor {
namespace {

const DialogChoice* choice_by_key(const Dialog& dialog) {
    const input::Press* key = key_pressed();
    if (key == nullptr || key->repeat) return nullptr;
    if (key->control == input::Scancode::enter || key->control == input::Scancode::keypad_enter)
        return &dialog.choices.front();
    return key->control == input::Scancode::escape && dialog.escape_chooses ? &dialog.choices.back()
                                                                            : nullptr;
}

/// Returns the choice that was clicked, or null.
const DialogChoice* show_dialog(const Dialog& dialog) {
    const ImVec2 corner = ImGui::GetWindowPos();
    ImGui::GetWindowDrawList()->PushClipRectFullScreen();
    fill({corner.x, corner.y, ImGui::GetWindowWidth(), px(2)}, theme::accent);
    ImGui::GetWindowDrawList()->PopClipRect();
    ImGui::SetWindowFontScale(1.3f);
    paragraph(dialog.title, theme::text);
    ImGui::SetWindowFontScale(1);
    if (!dialog.text.empty()) paragraph(dialog.text);
    if (dialog.widgets) dialog.widgets();
    ImGui::Dummy({0, px(6)});
    const DialogChoice* chosen = nullptr;
    for (const DialogChoice& choice : dialog.choices) {
        const bool is_first = &choice == &dialog.choices.front();
        if (!is_first) ImGui::SameLine();
        if (button(choice.label, {.text = choice.label, .primary = is_first, .height = px(30)}))
            chosen = &choice;
    }
    return chosen;
}

}  // namespace

void Dialogs::ask_for_name(std::string title, std::string text, std::string verb,
                           std::function<void(const std::string&)> accept, std::string name) {
    struct Entry {
        std::string name, fault;
        bool focused = false;
    };
    const auto entry = std::make_shared<Entry>(Entry{std::move(name)});
    const auto choose = [entry, accept = std::move(accept)] {
        try {
            if (entry->name.find_first_not_of(' ') == std::string::npos)
                throw UserError{"Type a name first."};
            accept(entry->name);
            return true;
        } catch (const UserError& error) {
            entry->fault = error.what();
            return entry->focused = false;
        }
    };
    const auto field = [entry] {
        if (!entry->focused) ImGui::SetKeyboardFocusHere();
        ImGui::SetNextItemWidth(-1);
        ImGui::InputTextWithHint("##name", "Name", &entry->name, ImGuiInputTextFlags_AutoSelectAll);
        entry->focused = entry->focused || ImGui::IsItemActive();
        if (!entry->fault.empty()) paragraph(entry->fault, theme::fire);
    };
    ask({std::move(title), std::move(text), {{std::move(verb), choose}, {"Cancel"}}, field});
}

void Dialogs::show() {
    if (waiting_.empty()) return;
    const Dialog& dialog = waiting_.front();
    // The key that opened it must not answer it too.
    const bool is_new = !std::exchange(opened_, true);
    if (is_new) ImGui::OpenPopup("dialog");
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float width = std::min(px(dialog.width), window.x - px(24));
    ImGui::SetNextWindowPos({window.x / 2, window.y / 2}, ImGuiCond_Always, {0.5f, 0.5f});
    ImGui::SetNextWindowSizeConstraints({width, 0}, {width, window.y - px(24)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(22), px(18)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1.0f);
    opened_ = ImGui::BeginPopupModal(
        "dialog", nullptr,
        ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize);
    ImGui::PopStyleVar(2);
    if (!opened_) return;
    const DialogChoice* chosen = show_dialog(dialog);
    if (chosen == nullptr && !is_new) chosen = choice_by_key(dialog);
    if (chosen != nullptr && (!chosen->choose || chosen->choose())) {
        ImGui::CloseCurrentPopup();
        waiting_.pop_front();
        opened_ = false;
    }
    ImGui::EndPopup();
}

}  // namespace starwake::editor
