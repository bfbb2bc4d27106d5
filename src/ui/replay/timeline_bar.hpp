#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/replay/timeline.hpp>

namespace starwake::ui {

/// Returns the ticks of the deaths, stages and boss phases, in order.
std::vector<std::int64_t> landmarks_of(const replay::Timeline& timeline);

/// Draws the run from left to right, with its present tick and its landmarks.
void draw_timeline(const gfx::Canvas& page, gfx::Rect track, const replay::Timeline& timeline);
/// Draws what the colours on the timeline mean, ending at `right`.
void draw_timeline_legend(const gfx::Canvas& page, gfx::Point right);

/// Draws a stick and three buttons, lit as they are held. It is 224 by 40.
void draw_input(const gfx::Canvas& page, gfx::Point top_left, sim::Input input, gfx::Colour colour);

}  // namespace starwake::ui
