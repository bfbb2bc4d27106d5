#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/view/gfx_names.hpp>

namespace starwake::view {

/// Draws a ship's beam: a white core in a coloured body and glow, with pulses that run from `from` to `to`.
/// `time` is in ticks.
void draw_beam(const Canvas& canvas, Point from, Point to, float width, Colour colour, double time);

}  // namespace starwake::view
