#pragma once

#include <starwake/replay/timeline.hpp>
#include <starwake/view/canvas.hpp>

namespace starwake::ui {

/// The ticks of the deaths, stages and boss phases, in order.
std::vector<std::int64_t> landmarks_of(const replay::Timeline& timeline);

/// The run from left to right, with its present tick and its landmarks.
void draw_timeline(const view::Canvas& page, view::Rect track, const replay::Timeline& timeline);
/// What the colours on the timeline mean, ending at `right`.
void draw_timeline_legend(const view::Canvas& page, view::Point right);

/// A stick and three buttons, lit as they are held. It is 224 by 40.
void draw_input(const view::Canvas& page, view::Point top_left, sim::Input input, view::Colour colour);

}  // namespace starwake::ui
