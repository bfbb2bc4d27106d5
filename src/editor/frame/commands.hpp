#pragma once

#include <starwake/input/controls.hpp>

#include <functional>

#include "gui/widgets.hpp"

namespace starwake::editor {

/// A Command is a row of a menu, its shortcuts and its line in the help.
struct Command {
    std::string menu;  ///< Menus come in the order of their first commands.
    std::string name;  ///< No two commands have the same.
    /// These are like "F5", "Delete" or "Ctrl+Alt+Shift+Z", with the modifiers in that order.
    std::vector<std::string> keys;
    std::function<void()> run;
    std::function<bool()> enabled;      ///< Without this, it always is.
    std::function<bool()> checked;      ///< With this, its row has a tick.
    std::function<std::string()> text;  ///< This stands for the name in the menu.
    bool starts_group = false;          ///< A line comes before its row.
    bool repeats = false;               ///< It runs again and again while its key is held.
    bool while_typing = false;          ///< Its key works while a field has the keyboard.

    bool is_enabled() const { return !enabled || enabled(); }
};

class Commands {
public:
    void add(Command command) { all_.push_back(std::move(command)); }
    /// Throws std::out_of_range if there is none.
    const Command& named(std::string_view name) const;

    /// Runs the first enabled command that has this key.
    void press(const input::Press& key, bool typing) const;
    /// Shows the menus, in a menu bar.
    void show_menus() const;
    /// Shows one command as a row of a menu.
    void show_row(std::string_view name) const;
    /// Shows every command that has a key.
    void show_help() const;
    /// Shows a button that runs the command, with its name and key as a tooltip.
    void show_button(std::string_view name, ButtonLook look) const;

private:
    std::vector<std::string> menus() const;

    std::vector<Command> all_;
};

/// Shows a row of the help: what is done, and what does it.
void help_row(std::string_view action, std::string_view key);

}  // namespace starwake::editor
