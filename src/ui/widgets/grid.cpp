#include "grid.hpp"

#include "widgets.hpp"

namespace starwake::ui {

int Grid::neighbour(int count, MenuAction action) const {
    const int columns = std::min(layout_.columns, count), page = layout_.columns * layout_.rows;
    const int column = selected_ % columns;
    switch (action) {
        case MenuAction::left:
            return wrapped(selected_ - 1, count);
        case MenuAction::right:
            return wrapped(selected_ + 1, count);
        case MenuAction::down:
            return selected_ + columns < count ? selected_ + columns : wrapped(column + 1, columns);
        case MenuAction::up: {
            const int before = wrapped(column - 1, columns);
            return selected_ >= columns ? selected_ - columns
                                        : before + (count - 1 - before) / columns * columns;
        }
        case MenuAction::previous:
            return std::max(0, selected_ - page);
        case MenuAction::next:
            return std::min(count - 1, selected_ + page);
        default:
            return selected_;
    }
}

bool Grid::update(int count, const input::Controls& controls) {
    selected_ = selected(count);
    for (const MenuAction action : controls.menu) move_to(neighbour(count, action));
    const input::Pointer& pointer = controls.pointer;
    if (pointer.wheel != 0)
        move_to(neighbour(count, pointer.wheel > 0 ? MenuAction::previous : MenuAction::next));
    bool chosen = controls.has(MenuAction::confirm);
    for (int i = 0; (pointer.moved || pointer.pressed) && i < std::ssize(cells_) && first_ + i < count; ++i) {
        if (!cells_[i].contains(map_.position_of(pointer))) continue;
        move_to(first_ + i);
        chosen |= pointer.pressed;
    }
    if (chosen) context_.sound("menu_confirm");
    return chosen;
}

void Grid::move_to(int index) {
    if (std::exchange(selected_, index) != index) context_.sound("menu_move");
}

void Grid::draw(const Canvas& page, int count, const Layout& layout, const Painter& paint) {
    map_ = PointerMap{page};
    layout_ = layout;
    const int on_a_page = layout.columns * layout.rows;
    first_ = selected(count) / on_a_page * on_a_page;
    const int shown = std::min(on_a_page, count - first_);
    const Point pitch{(layout.area.width + layout.gap) / static_cast<float>(layout.columns),
                      (layout.area.height + layout.gap) / static_cast<float>(layout.rows)};
    cells_.clear();
    for (int i = 0; i < shown; ++i) {
        const int row = i / layout.columns;
        const int missing = std::max(0, (row + 1) * layout.columns - shown);
        const float column = static_cast<float>(i % layout.columns) + static_cast<float>(missing) / 2;
        cells_.push_back({layout.area.x + column * pitch.x, layout.area.y + static_cast<float>(row) * pitch.y,
                          pitch.x - layout.gap, pitch.y - layout.gap});
        paint(first_ + i, cells_.back(), first_ + i == selected(count));
    }
    const float x = layout.area.right() + 12;
    if (first_ > 0) draw_chevron(page, {x, layout.area.y + 8}, {0, -1}, theme::accent);
    if (first_ + shown < count) draw_chevron(page, {x, layout.area.bottom() - 8}, {0, 1}, theme::accent);
}

}  // namespace starwake::ui
