#pragma once

#include <starwake/ui/lab/experiment.hpp>
#include <starwake/ui/lab/mode.hpp>

namespace starwake::ui::lab {

/// In this mode the user drags an experiment's handles, or paints the walls with its brush.
std::unique_ptr<Mode> experiment_mode(Pairing pairing, Terrain& terrain);

/// In this mode the user walks and jumps a body over the walls and some shapes.
std::unique_ptr<Mode> walking_mode(const Terrain& terrain);

}  // namespace starwake::ui::lab
