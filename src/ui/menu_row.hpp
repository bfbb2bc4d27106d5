#pragma once

#include <starwake/ui/menu.hpp>

namespace starwake::ui {

/// The part of a row that holds a choice and its two arrows.
view::Rect value_area(view::Rect row);
view::Rect slider_track(view::Rect row);
view::Rect button_place(const MenuItem& item, std::size_t button, view::Rect row);

/// A row with nothing but a label is centred if `centred` is set.
void draw_menu_row(const view::Canvas& page, const MenuItem& item, view::Rect row, bool selected,
                   bool centred);

}  // namespace starwake::ui
