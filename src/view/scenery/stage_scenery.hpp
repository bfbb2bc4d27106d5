#pragma once

#include <starwake/view/backdrop.hpp>

#include "background_layers.hpp"

namespace starwake::view {

/// Returns the background that a world asks for: that of a monster's present phase, or else the stage's.
const Background& present_background(const sim::World& world, const Content& content);

/// This draws the background, in the field and around it.
class StageScenery {
public:
    /// Starts a cross-fade when the background changes. A change that it does not observe shows at once.
    void observe(const sim::World& world, const Content& content);
    void clear() {
        fade_left_ = 0;
        stage_number_.reset();
    }

    void draw_behind(const Canvas& field, const Scene& scene);
    /// Fills what the field leaves of the window with the sky again, dimmed and still.
    void draw_around(const Canvas& window, const Scene& scene);
    /// Draws the layers that pass over the fight.
    void draw_above(const Canvas& field, const Scene& scene) const;

private:
    /// This is one background, with what has been painted of it.
    struct Sky {
        Background look;
        Backdrop backdrop;
        OwnedImage margin;  ///< Both sides of the field show this one picture.
        Background margin_look;
        std::array<PixelBounds, 2> margin_areas;
        bool is_painted = false;

        void draw_margins(const Canvas& window);
    };

    /// Returns how much of the present sky shows over the one that is leaving.
    float arrival(const Scene& scene) const;
    void draw_layers(const Canvas& field, const Scene& scene, LayerHeight height) const;

    Sky present_, leaving_;
    int fade_left_ = 0;
    std::optional<std::int32_t> stage_number_;  ///< This was the stage that was last observed.
};

/// Returns where a landmark is at this time, if it can be seen.
std::optional<Point> landmark_position(const Landmark& landmark, double clock);

}  // namespace starwake::view
