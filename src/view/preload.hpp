#pragma once

#include "scene.hpp"
#include "terrain/terrain.hpp"

namespace starwake::view {

/// Has the sprites and rock textures of the next few seconds made ahead of time; between stages, those of the
/// next one's start.
void preload_what_comes(const Canvas& field, const Scene& scene, Terrain& terrain);

}  // namespace starwake::view
