#pragma once

#include <starwake/sim/pool.hpp>

namespace starwake::bench {

/// Adds each motion to its position on the widest vectors, and does nothing else: the least that a tick can
/// cost.
void move_only(sim::Columns& columns);

}  // namespace starwake::bench
