#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Draws the hints with their lower edge at the height `bottom`.
void draw_hints(const Canvas& field, const Scene& scene, float bottom);
/// Draws the stage's title card and warnings.
void draw_notices(const Canvas& field, const Scene& scene);

/// Returns how far the field has faded to black between two stages, 0 to 1.
float darkness_between_stages(const Scene& scene);

/// Returns "STAGE 2" or "SECTOR 7"; empty for a stage that stands alone.
std::string stage_number(const Scene& scene);

}  // namespace starwake::view
