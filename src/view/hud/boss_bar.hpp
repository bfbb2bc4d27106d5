#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Draws the name, health, phases and time left of the boss that is being fought, if any.
void draw_boss_bar(const Canvas& field, const Scene& scene);
/// Returns the room that the boss bar takes at the top of the field.
float boss_bar_height(const Scene& scene);

}  // namespace starwake::view
