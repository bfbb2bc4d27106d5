#pragma once

#include "scene.hpp"

namespace starwake::view {

/// The tally between stages and after the last, or GAME OVER.
void draw_results(const Canvas& field, const Scene& scene);

/// Whether a line of the tally appears this long after the stage was cleared.
bool tally_line_is_due(Ticks elapsed);

}  // namespace starwake::view
