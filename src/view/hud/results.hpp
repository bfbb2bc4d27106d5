#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Draws the tally between stages and after the last, or GAME OVER.
void draw_results(const Canvas& field, const Scene& scene);

/// Returns whether a line of the tally appears this long after the stage was cleared.
bool tally_line_is_due(Ticks elapsed);

}  // namespace starwake::view
