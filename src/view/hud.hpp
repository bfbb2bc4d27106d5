#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Beside the field; `window` is unclipped, in the field's units.
void draw_side_panels(const Canvas& window, const Scene& scene);
/// Within the field, for a window with no room beside it.
void draw_folded_hud(const Canvas& field, const Scene& scene, float top);
/// The name, health, phases and time left of the boss that is being fought, if any.
void draw_boss_bar(const Canvas& field, const Scene& scene);
/// The room that the boss bar takes at the top of the field.
float boss_bar_height(const Scene& scene);

/// One player's standing, as both forms of the HUD show it.
struct Standing {
    const sim::Player& player;
    Colour colour;
    std::string multiplier;
    Colour chain_colour;
    float chain_left;  ///< 0 to 1
    float charge;      ///< 0 to 1
    bool has_bombs;

    static Standing of(const Scene& scene, int number);
};

/// A row of icons from `start`, or one icon and a number if they need more than `width`. A negative width
/// runs to the left.
void draw_stock(const Canvas& canvas, std::string_view icon, int count, Point start, float width, float size);

/// How much of the stage has been flown, 0 to 1; none for a stage with no end.
std::optional<float> stage_progress(const Scene& scene);

}  // namespace starwake::view
