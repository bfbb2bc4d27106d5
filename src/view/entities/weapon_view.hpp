#pragma once

#include "look_view.hpp"
#include "scene.hpp"

namespace starwake::view {

/// Draws every ship's beams, which lie under monsters and bullets as shots do.
void draw_beams(const Canvas& field, const Scene& scene);
/// Draws a ship's drones, and the glow of its muzzles as they charge and fire.
void draw_weapons(const Canvas& field, const Scene& scene, const sim::Ship& ship);
void draw_shields(const Canvas& field, const Scene& scene, const sim::Ship& ship, const Pose& pose);

}  // namespace starwake::view
