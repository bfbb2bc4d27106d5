#pragma once

#include <starwake/ui/menu.hpp>

namespace starwake::ui {

/// Returns the part of a row that holds a choice and its two arrows.
gfx::Rect value_area(gfx::Rect row);
gfx::Rect slider_track(gfx::Rect row);
gfx::Rect button_area(const MenuItem& item, std::size_t button, gfx::Rect row);

/// A row with nothing but a label is centred if `centred` is set.
void draw_menu_row(const gfx::Canvas& page, const MenuItem& item, gfx::Rect row, bool selected, bool centred);

}  // namespace starwake::ui
