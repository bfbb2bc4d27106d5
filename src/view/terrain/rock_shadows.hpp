#pragma once

#include "entities/look_view.hpp"
#include "terrain.hpp"

namespace starwake::view {

/// Draws the shadow of something that flies, on the rock beneath it and nowhere else.
void draw_shadow_on_rock(const Canvas& field, const PlacedWalls& rock, const starwake::Look& look, Pose pose);

}  // namespace starwake::view
