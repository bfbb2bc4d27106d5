#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Lists the variables of the run, the stage and the oldest monsters, and the triggers that fired last.
void draw_logic_readout(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
