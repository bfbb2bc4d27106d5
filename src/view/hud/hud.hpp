#pragma once

#include <starwake/view/theme.hpp>

#include "entities/wake_view.hpp"
#include "notices.hpp"
#include "scene.hpp"

namespace starwake::view {

/// This style is light enough to read over rock.
inline constexpr TextStyle hud_note =
    theme::shadowed(theme::in(theme::small, mix(theme::muted, white, 0.55f)));

/// Draws the HUD beside the field. `window` is unclipped, in the field's units.
void draw_side_panels(const Canvas& window, const Scene& scene, std::span<const Hint> hints);
/// Returns whether the side panels have room for these hints.
bool hints_fit_beside(const Canvas& window, std::span<const Hint> hints);
/// The compact HUD ends this far below its top.
inline constexpr float compact_hud_height = 64;
/// Draws the HUD within the field, for a window with no room beside it.
void draw_compact_hud(const Canvas& field, const Scene& scene, float top);

/// This holds what both forms of the HUD show of one player.
struct PlayerStatus {
    const sim::Player& player;
    Colour colour;
    std::string multiplier;
    Colour chain_colour;
    float chain_left;  ///< This and `charge` run from 0 to 1.
    float charge;
    bool has_bombs;

    static PlayerStatus of(const Scene& scene, int number);
};

/// Draws a row of icons from `start`, or one icon and a number if they need more than `width`. A negative
/// width runs to the left.
void draw_stock(const Canvas& canvas, std::string_view icon, int count, Point start, float width, float size);

/// Draws the wake's meter, with a notch at the least that can be burnt.
void draw_meter(const Canvas& canvas, Rect area, const Meter& meter);

/// Returns how much of the stage has been flown, 0 to 1; none for a stage with no end.
std::optional<float> stage_progress(const Scene& scene);

}  // namespace starwake::view
