#pragma once

#include "harness/harness.hpp"

namespace starwake::bench {

void run_sweeps(const Session& session);
void run_circle_tests(const Session& session);

}  // namespace starwake::bench
