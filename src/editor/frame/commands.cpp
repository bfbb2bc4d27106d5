#include "commands.hpp"

#include <stdexcept>

namespace starwake::editor {
namespace {

std::string shortcut_of(const input::Press& key) {
    const char letter = input::letter_of(key);
    std::string name = input::control_name(key.control);
    if (letter != 0) {
        name = static_cast<char>(letter - 'a' + 'A');
    } else if (name.size() == 1 && name[0] >= 'A' && name[0] <= 'Z') {
        // This layout has a sign where the US has a letter.
        name = static_cast<char>(key.character);
    }
    return std::string{key.ctrl ? "Ctrl+" : ""} + (key.alt ? "Alt+" : "") + (key.shift ? "Shift+" : "") +
           name;
}

std::string text_of(const Command& command) {
    return command.text ? command.text() : command.name;
}

std::string first_key_of(const Command& command) {
    return command.keys.empty() ? "" : command.keys.front();
}

}  // namespace

const Command& Commands::named(std::string_view name) const {
    const auto found = std::ranges::find(all_, name, &Command::name);
    if (found == all_.end()) throw std::out_of_range{"the editor has no command " + std::string{name}};
    return *found;
}

void Commands::press(const input::Press& key, bool typing) const {
    const std::string shortcut = shortcut_of(key);
    const auto found = std::ranges::find_if(all_, [&](const Command& command) {
        return std::ranges::count(command.keys, shortcut) > 0 && (!typing || command.while_typing) &&
               (!key.repeat || command.repeats) && command.is_enabled();
    });
    if (found != all_.end()) found->run();
}

std::vector<std::string> Commands::menus() const {
    std::vector<std::string> names;
    for (const Command& command : all_) {
        if (std::ranges::count(names, command.menu) == 0) names.push_back(command.menu);
    }
    std::stable_partition(names.begin(), names.end(), [](const std::string& name) { return name != "Help"; });
    return names;
}

void Commands::show_menus() const {
    for (const std::string& menu : menus()) {
        if (!ImGui::BeginMenu(menu.c_str())) continue;
        for (const Command& command : all_) {
            if (command.menu != menu) continue;
            if (command.starts_group) ImGui::Separator();
            if (ImGui::MenuItem((text_of(command) + "###" + command.name).c_str(),
                                first_key_of(command).c_str(), command.checked && command.checked(),
                                command.is_enabled()))
                command.run();
        }
        ImGui::EndMenu();
    }
}

void help_row(std::string_view action, std::string_view key) {
    const float right = ImGui::GetCursorPosX() + room_left().width;
    label(action);
    ImGui::SameLine();
    ImGui::SetCursorPosX(right - ImGui::CalcTextSize(key.data(), key.data() + key.size()).x - px(10));
    key_cap(key);
}

void Commands::show_help() const {
    constexpr int columns = 3;
    std::array<std::vector<std::string>, columns> menus_in;
    std::array<std::ptrdiff_t, columns> rows{};
    for (const std::string& menu : menus()) {
        const auto shortest = std::ranges::min_element(rows);
        menus_in.at(shortest - rows.begin()).push_back(menu);
        *shortest += 2 + std::ranges::count_if(all_, [&](const Command& command) {
                         return command.menu == menu && !command.keys.empty();
                     });
    }
    if (!ImGui::BeginTable("keys", columns,
                           ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV))
        return;
    for (const std::vector<std::string>& column : menus_in) {
        ImGui::TableNextColumn();
        for (const std::string& menu : column) {
            heading(menu);
            for (const Command& command : all_) {
                if (command.menu == menu && !command.keys.empty())
                    help_row(command.name, command.keys.front());
            }
        }
    }
    ImGui::EndTable();
}

void Commands::show_button(std::string_view name, ButtonLook look) const {
    const Command& command = named(name);
    look.chosen = look.chosen || (command.checked && command.checked());
    ImGui::BeginDisabled(!command.is_enabled());
    const bool clicked = button(name, look);
    ImGui::EndDisabled();
    tooltip(text_of(command), first_key_of(command));
    if (clicked) command.run();
}

}  // namespace starwake::editor
