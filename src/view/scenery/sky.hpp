#pragma once

#include <starwake/content/scenery.hpp>
#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/geometry.hpp>
#include <starwake/view/gfx_names.hpp>

namespace starwake::view {

/// A part of an endless sky, in pixels.
struct SkyWindow {
    PixelBounds area;
    int period = 1;   ///< after how many rows the sky repeats
    float scale = 1;  ///< pixels to a unit
    float brightness = 1;
};

/// The colour, the nebula and the farthest stars; opaque. With no nebula, all but the stars is exactly the
/// colour.
Bitmap paint_sky(const Background& look, const SkyWindow& window);

/// Whether two backgrounds are painted alike.
bool same_sky(const Background& a, const Background& b);

/// The colour of one of the stars, from warm at 0 to blue at 1.
Colour star_colour(float kind);

}  // namespace starwake::view
