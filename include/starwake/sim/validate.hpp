#pragma once

#include <starwake/content/content.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::sim {

/// Checks the invariants that hold between ticks, and throws std::logic_error naming the first that is
/// broken. It takes linear time and allocates nothing. Unless NDEBUG is defined, step() calls it after every
/// tick.
void validate(const World& world, const Content& content);

}  // namespace starwake::sim
