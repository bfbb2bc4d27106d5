#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Has the sprites of the next few seconds made ahead of time; between stages, those of the next one's start.
void preload_coming_sprites(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
