#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Draws the name, health, phases and time left of the boss that is being fought, if any.
void draw_boss_bar(const Canvas& field, const Scene& scene);
/// Returns the room that the boss bar takes at the top of the field.
float boss_bar_height(const Scene& scene);

/// This is the bonus of the boss's present phase.
struct PhaseBonus {
    std::string name;
    std::int64_t points;  ///< The multiplier is still to be applied.
    float share;          ///< This much of it is left, from 0 to 1.
    bool open;            ///< Some player can still capture it.
};
std::optional<PhaseBonus> phase_bonus(const Scene& scene);

}  // namespace starwake::view
