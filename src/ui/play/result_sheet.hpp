#pragma once
// The figures of a run that has ended, which stand under its score.

#include <starwake/gfx/canvas.hpp>
#include <starwake/play/logbook.hpp>

namespace starwake::ui {

float result_sheet_height(const play::Run& run);
/// Draws the misses, bombs and continues, and then a mission's medals, or else each stage against the
/// player's best. A spectator has no logbook.
void draw_result_sheet(const gfx::Canvas& page, gfx::Rect area, const play::Run& run,
                       const play::Logbook* logbook);

}  // namespace starwake::ui
