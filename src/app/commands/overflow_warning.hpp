#pragma once

#include <starwake/sim/world.hpp>

namespace starwake::app {

/// Says on standard error what the run has lost to the limits on what is alive at once, if anything.
void warn_of_overflows(const sim::World& world);

}  // namespace starwake::app
