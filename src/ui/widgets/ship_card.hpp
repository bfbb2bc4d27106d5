#pragma once

#include <starwake/content/content.hpp>
#include <starwake/gfx/canvas.hpp>

namespace starwake::ui {

/// Draws the ship's portrait, its name, description and figures, and its weapons firing. In a narrow area,
/// the free and the focused weapons take turns.
void draw_ship_card(const gfx::Canvas& page, gfx::Rect area, const Content& content, const ShipDef& ship,
                    double time);

}  // namespace starwake::ui
