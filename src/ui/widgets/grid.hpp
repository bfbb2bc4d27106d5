#pragma once

#include <starwake/ui/context.hpp>
#include <starwake/ui/pointer_map.hpp>
#include <starwake/ui/screen.hpp>

namespace starwake::ui {

/// Cells in rows and columns, one of which is selected. Those that do not fit go on further pages.
class Grid {
public:
    struct Layout {
        gfx::Rect area;
        int columns = 1, rows = 1;
        float gap = 8;
    };
    using Painter = std::function<void(int index, gfx::Rect cell, bool selected)>;

    explicit Grid(UiContext& context) : context_(context) {}

    /// Returns true if the selected cell was chosen. There is at least one cell.
    bool update(int count, const input::Controls& controls);
    /// A short last row is centred.
    void draw(const gfx::Canvas& page, int count, const Layout& layout, const Painter& paint);

    int selected(int count) const { return std::min(selected_, count - 1); }
    void select(int index) { selected_ = index; }

private:
    /// Up and down go on from the end of one column into the next.
    int neighbour(int count, input::MenuAction action) const;
    void move_to(int index);

    UiContext& context_;
    int selected_ = 0;
    Layout layout_;
    PointerMap map_;
    int first_ = 0;
    std::vector<gfx::Rect> cells_;  ///< These were last drawn, from the cell `first_` on.
};

}  // namespace starwake::ui
