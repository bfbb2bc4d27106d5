#pragma once
// The names of the files that `sim` writes.

#include "output_guard.hpp"

namespace starwake::app {

/// "frame.png" at tick 300 is "frame-000300.png".
std::filesystem::path numbered_for_tick(std::filesystem::path file, std::int64_t tick);

/// Returns the outputs to check. The numbered pictures may have no end, so the list has the first, and those
/// whose number is in the name of a file beside them or of another output.
Paths outputs_of(const SimOptions& options);

}  // namespace starwake::app
