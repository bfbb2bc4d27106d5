#pragma once

#include <starwake/ui/prompts.hpp>

#include <string>
#include <vector>

namespace starwake::ui {

/// One row of a menu. A screen makes its rows afresh from its state whenever they are needed.
struct MenuItem {
    std::string label;
    std::string help;
    std::function<Transition()> choose;  ///< without it, confirming adjusts forward
    std::string value;
    std::function<void(int step)> adjust;
    std::optional<float> level;  ///< shown as a slider, from 0 to 1
    std::function<void(float level)> slide;
    std::optional<bool> on;  ///< shown as a switch
    bool enabled = true;
    std::string verb = "Select";  ///< what prompts call choosing it
    /// Draws the row in place of its label and value.
    std::function<void(const gfx::Canvas&, gfx::Rect row, bool selected)> paint;
    /// Buttons in the row's lower right corner. The mouse could not carry a selection to the prompts: it
    /// selects each row that it crosses.
    std::vector<Prompt> buttons;
};

using MenuItems = std::vector<MenuItem>;

// Each of these changes `value` in place, so it must outlive the item.
MenuItem toggle_item(std::string label, std::string help, bool& value);
/// Per cent, in steps of 5.
MenuItem slider_item(std::string label, std::string help, int& value, int least = 0, int most = 100);

/// Goes round `names`, which is not empty.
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

    /// Among `count` items, which is at least 1.
    int selected(std::size_t count) const { return std::min(selected_, static_cast<int>(count) - 1); }
    void select(int index);

private:
    Transition act(const MenuItems& items, input::MenuAction action);
    Transition point(const MenuItems& items, const input::Pointer& pointer);
    Transition click(const MenuItem& item, gfx::Rect row, gfx::Point place);
    /// True while the pointer has hold of the scroll bar.
    bool scroll(int count, const input::Pointer& pointer);
    Transition choose(const MenuItem& item);
    void adjust(const MenuItem& item, int step);
    void move_to(int index);
    void scroll_to(int first, int count);
    /// The row at this place, counted from the top of the area.
    gfx::Rect row_at(float place) const { return {area_.x, area_.y + place * row_, area_.width, row_}; }

    UiContext& context_;
    int selected_ = 0;
    int first_ = 0;  ///< the row at the top of the area
    float bar_ = 0;  ///< where the highlight is on its way, in rows
    bool sliding_ = false, scrolling_ = false;

    PointerMap map_;
    int shown_ = 1;  ///< how many rows
    gfx::Rect area_;
    float row_ = row_height;
};

}  // namespace starwake::ui
