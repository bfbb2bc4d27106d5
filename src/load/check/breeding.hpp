#pragma once
// This check finds cycles among monsters that spawn each other.

#include "load_context.hpp"

namespace starwake::load {

/// Warns wherever a monster brings one that leads back to it, so that their number can grow without end. A
/// monster that only leaves one successor as it dies adds nothing, and is passed over. Call it once all
/// monsters are read.
void warn_of_endless_breeding(const LoadContext& context);

}  // namespace starwake::load
