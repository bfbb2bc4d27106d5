#pragma once

#include <starwake/sim/scoring.hpp>

#include "scene.hpp"

namespace starwake::view {

/// This is a player's meter as the HUD shows it.
struct Meter {
    float share;  ///< This and `least` run from 0 to 1.
    float least;
    bool ready, burning;
    Colour colour;

    static Meter of(const Scene& scene, int player);
};

/// Draws the wakes. They are only light, and lie under all that can kill.
void draw_wakes(const Canvas& field, const Scene& scene);
void draw_shard(const Canvas& field, const Scene& scene, sim::Slot pickup);
/// Draws the meter as an arc round each ship that can burn or is burning.
void draw_meters_at_ships(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
