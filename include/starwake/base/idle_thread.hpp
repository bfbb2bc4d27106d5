#pragma once

#include <thread>

namespace starwake {

/// Gives the thread the lowest priority that the system has, for the rest of its life.
void run_only_when_idle(std::thread& thread);

}  // namespace starwake
