#pragma once
// The figures of a run that has ended, which stand under its score.

#include "session_view.hpp"

namespace starwake::ui {

float result_sheet_height(const SessionView& game);
/// Draws the misses, bombs and continues, and then a mission's medals, or else each stage against the
/// player's best.
void draw_result_sheet(const gfx::Canvas& page, gfx::Rect area, const SessionView& game);

}  // namespace starwake::ui
