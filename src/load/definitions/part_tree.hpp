#pragma once

#include "load_context.hpp"

namespace starwake::load {

/// Reports monsters that carry themselves, nest too deep or carry too many parts. All must have been read.
void check_part_trees(const LoadContext& context);

}  // namespace starwake::load
