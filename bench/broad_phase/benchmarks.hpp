#pragma once

#include "harness/harness.hpp"

namespace starwake::bench {

void time_broad_phase(const Session& session);
void time_rays(const Session& session);

}  // namespace starwake::bench
