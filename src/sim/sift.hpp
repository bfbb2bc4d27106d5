#pragma once

#include <span>

#include "tick.hpp"

namespace starwake::sim {

/// Moves everything in the columns by its motion, on the widest vectors that the processor has, and lists in
/// rising order the living slots whose centre is then beyond the exit margin, or whose path may have entered
/// one of `ship_zones`.
void move_and_sift(Columns& columns, std::span<const Box> ship_zones, Sifted& sifted);

}  // namespace starwake::sim
