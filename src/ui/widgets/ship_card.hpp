#pragma once

#include <starwake/content/content.hpp>
#include <starwake/gfx/canvas.hpp>

namespace starwake::ui {

/// Draws a panel that shows the ship firing, spread and focused in turn, beside its name, description and
/// figures.
void draw_ship_card(const gfx::Canvas& page, gfx::Rect area, const Content& content, const ShipDef& ship,
                    double time);

}  // namespace starwake::ui
