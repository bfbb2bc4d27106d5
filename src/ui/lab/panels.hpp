#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/ui/lab/findings.hpp>

namespace starwake::ui::lab {

/// Each panel is drawn from its own top left corner.
inline constexpr gfx::Size panel_size{268, 700};

/// Returns where a pairing is listed in the experiment's panel.
gfx::Rect pairing_row(int index);

/// Draws the list of pairings and the experiment's numbers.
void draw_experiment_panel(const gfx::Canvas& canvas, const Experiment& experiment, Handle chosen);

/// Draws the headline and the library's answers.
void draw_findings_panel(const gfx::Canvas& canvas, const Experiment& experiment);

}  // namespace starwake::ui::lab
