#include "overflow_warning.hpp"

#include <fmt/format.h>

#include <starwake/base/print.hpp>
#include <starwake/sim/capacity.hpp>

namespace starwake::app {

void warn_of_overflows(const sim::World& world) {
    for (const std::string& overflow : sim::overflows(world)) print_message("warning: {}\n", overflow);
}

}  // namespace starwake::app
