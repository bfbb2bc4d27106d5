#pragma once

#include <starwake/content/scenery.hpp>
#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/geometry.hpp>
#include <starwake/view/gfx_names.hpp>

namespace starwake::view {

/// A SkyWindow is a part of an endless sky, in pixels.
struct SkyWindow {
    PixelBounds area;
    int period = 1;   ///< The sky repeats after this many rows.
    float scale = 1;  ///< This is the number of pixels in a unit.
    float brightness = 1;
};

/// Paints the colour, the nebula and the farthest stars; opaque. With no nebula, all but the stars is exactly
/// the colour.
Bitmap paint_sky(const Background& look, const SkyWindow& window);

/// Paints only these rows of the same picture. The first must be a multiple of 4.
Bitmap paint_sky_rows(const Background& look, const SkyWindow& window, int first, int count);

/// Returns whether all that paint_sky paints is the colour.
bool is_plain_sky(const Background& look);

/// Returns whether two backgrounds are painted alike.
bool same_sky(const Background& a, const Background& b);

/// Returns the colour of one of the stars, from warm at 0 to blue at 1.
Colour star_colour(float kind);

}  // namespace starwake::view
