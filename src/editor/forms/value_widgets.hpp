#pragma once
// These are the widgets for every value that is not a table of known keys. They know nothing of files: each
// is given a value, and hands a changed one to its setter.

#include "field_advice.hpp"
#include "gallery.hpp"

namespace starwake::editor::forms {

/// How a change was made decides how it is kept.
enum class Making : std::uint8_t {
    at_once,
    by_degrees,  ///< It is one move of a drag or one key of some typing, which together make one step.
};

/// With no value, it removes the key. It owns all that it uses, so a dialog may call it later.
using Setter = std::function<void(std::optional<Value>, Making)>;

struct Slot {
    std::string_view key;
    load::ValueType type;
    std::optional<Value> value;  ///< This is the default if the key is not set, or empty if there is none.
    bool is_set = false;
    std::string placeholder;  ///< This stands for an empty value.
    Setter set;
};

class ValueWidgets {
public:
    explicit ValueWidgets(Workbench& bench) : bench_{bench}, gallery_{bench} {}

    /// Shows the value, on as many lines as it takes.
    void show(const Slot& slot, float width);
    /// Shows the rows of a menu that change the way in which the value is written.
    void show_menu(const Slot& slot);

private:
    Value first_of(const load::ValueType& type) const {
        return first_value(type, bench_.state.document.files());
    }
    /// A click on a placeholder gives the key a first value, whose field then takes the keyboard.
    void show_placeholder(const Slot& slot, float width);
    void focus_if_just_set(const Slot& slot);
    void show_list(const Slot& slot, float width);
    void show_named(const Slot& slot, float width);
    void show_group(const Slot& slot, float width);
    void show_levels(const Slot& slot, float width);
    void show_scalar(const Slot& slot, float width);

    Workbench& bench_;
    Gallery gallery_;
    ImGuiID clicked_placeholder_ = 0;
};

/// Shows a button that opens a menu, whose rows `rows` shows.
void more_menu(const std::function<void()>& rows);

}  // namespace starwake::editor::forms
