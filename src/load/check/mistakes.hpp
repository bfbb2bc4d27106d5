#pragma once
// These warn of things that load, but that cannot be what their author meant.

#include "load_context.hpp"

namespace starwake::load {

/// Warns of monsters that never come onto the field or that stay behind the map, and of lasers as shots.
/// After an error it says nothing, since a broken file would look like a mistake in those that use it.
void warn_of_mistakes(const LoadContext& context);

/// Warns of a stage, with its walls decoded, that hardly scrolls through them.
void warn_of_unseen_walls(const StageDef& stage, const LoadContext& context);

}  // namespace starwake::load
