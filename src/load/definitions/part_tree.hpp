#pragma once

#include "load_context.hpp"

namespace starwake::load {

/// Once all monsters are read: reports those that carry themselves, nest too deep or carry too many parts.
void check_part_trees(const LoadContext& context);

}  // namespace starwake::load
