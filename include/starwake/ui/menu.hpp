#pragma once

#include <starwake/language/tr.hpp>
#include <starwake/ui/prompts.hpp>

#include <string>
#include <vector>

namespace starwake::ui {

/// One row of a menu. A screen makes its rows afresh from its state whenever they are needed.
struct MenuItem {
    std::string label;
    std::string help;
    std::function<Transition()> choose;  ///< If this is empty, confirming adjusts the value forward.
    std::string value;
    std::function<void(int step)> adjust;
    std::optional<float> level;  ///< A level from 0 to 1 is shown as a slider.
    std::function<void(float level)> slide;
    std::optional<bool> on;  ///< A row that has this is shown as a switch.
    bool enabled = true;
    std::string verb = tr("Select");  ///< Prompts use this word for choosing the row.
    /// Draws the row in place of its label and value.
    std::function<void(const gfx::Canvas&, gfx::Rect row, bool selected)> paint;
    /// These stand in the row's lower right corner. The mouse could not carry a selection to the prompts: it
    /// selects each row that it crosses.
    std::vector<Prompt> buttons;
};

using MenuItems = std::vector<MenuItem>;

// Each of these changes `value` in place, so it must outlive the item.
MenuItem toggle_item(std::string label, std::string help, bool& value);
/// The value is in per cent, and moves in steps of 5.
MenuItem slider_item(std::string label, std::string help, int& value, int least = 0, int most = 100);

/// The choice goes round `names`, which is not empty.
MenuItem choice_item(std::string label, std::string help, const std::vector<std::string>& names, int chosen,
                     std::function<void(int)> set);

/// A list that is worked by menu actions and by the mouse, and scrolls when it is longer than its area.
class Menu {
public:
    static constexpr float row_height = 40;

    explicit Menu(UiContext& context) : context_(context) {}

    /// The mouse finds the rows where they were last drawn.
    Transition update(const MenuItems& items, const FrameInput& frame);
    void draw(const MenuItems& items, const gfx::Canvas& page, gfx::Rect area, float row = row_height);

    /// Returns the selected index among `count` items, of which there is at least one.
    int selected(std::size_t count) const { return std::min(selected_, static_cast<int>(count) - 1); }
    void select(int index);

private:
    Transition act(const MenuItems& items, input::MenuAction action);
    Transition point(const MenuItems& items, const input::Pointer& pointer);
    Transition click(const MenuItem& item, gfx::Rect row, gfx::Point position);
    /// Returns true while the pointer has hold of the scroll bar.
    bool scroll(int count, const input::Pointer& pointer);
    Transition choose(const MenuItem& item);
    void adjust(const MenuItem& item, int step);
    void move_to(int index);
    void scroll_to(int first, int count);
    /// Returns the row at this index, counted from the top of the area.
    gfx::Rect row_at(float index) const { return {area_.x, area_.y + index * row_, area_.width, row_}; }

    UiContext& context_;
    int selected_ = 0;
    int first_ = 0;  ///< This row is at the top of the area.
    float bar_ = 0;  ///< The highlight is at this row as it slides.
    bool sliding_ = false, scrolling_ = false;

    PointerMap map_;
    int shown_ = 1;  ///< This many rows fit.
    gfx::Rect area_;
    float row_ = row_height;
};

}  // namespace starwake::ui
