#pragma once

#include <starwake/view/backdrop.hpp>

#include "scene.hpp"

namespace starwake::view {

/// This draws everything behind the terrain, in the field and around it.
class StageScenery {
public:
    void draw_behind(const Canvas& field, const Scene& scene);
    /// Fills what the field leaves of the window with the stage's sky again, dimmed and still.
    void draw_around(const Canvas& window, const Scene& scene);

private:
    Backdrop backdrop_;
    std::array<OwnedImage, 2> margins_;
    Background margin_look_;
    std::array<PixelBounds, 2> margin_areas_;
};

/// Returns where a landmark is at this time, if it can be seen.
std::optional<Point> landmark_position(const Landmark& landmark, double clock);

}  // namespace starwake::view
