#pragma once

#include "load_context.hpp"

namespace starwake::load {

/// Once all monsters are read: warns wherever one brings a monster that leads back to it, so that their
/// number can grow without end. A monster that only leaves one successor as it dies adds nothing, and is
/// passed over.
void warn_of_endless_breeding(const LoadContext& context);

}  // namespace starwake::load
