#pragma once

#include <starwake/load/loader.hpp>

namespace starwake::load {

/// A DeadEnd is where the best flying ends.
struct DeadEnd {
    Ticks clock = 0;   ///< This is when the ship is pinned; 0 if it has no room to start.
    int x = 0, y = 0;  ///< This is the hull's centre, in the mask's pixels.
    ShipId ship;
};

/// Returns what Loader::check() would report of this stage's route. Its walls were among the wanted ones.
std::optional<DeadEnd> dead_end_of(const Loaded& loaded, StageId stage);

}  // namespace starwake::load
