#pragma once

#include <starwake/content/content.hpp>
#include <starwake/gfx/canvas.hpp>

namespace starwake::ui {

/// Draws the ship's portrait, its name, description and figures, and its weapons firing. In a narrow area,
/// the free and the focused weapons take turns.
void draw_ship_card(const gfx::Canvas& page, gfx::Rect area, const Content& content, const ShipDef& ship,
                    double time);
/// Draws the portrait alone, or the ship enlarged if it has none.
void draw_ship_portrait(const gfx::Canvas& page, gfx::Rect bay, const Content& content, const ShipDef& ship,
                        double time);
/// Draws the ship firing its free and its focused weapons by turns.
void draw_ship_range(const gfx::Canvas& page, gfx::Rect area, const Content& content, const ShipDef& ship,
                     double time);

}  // namespace starwake::ui
