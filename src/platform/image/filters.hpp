#pragma once

#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/geometry.hpp>

namespace starwake::platform {

/// Each new pixel is the average of the area that it covers, weighted by alpha. So a shrunken image keeps its
/// thin lines, pixel art stays crisp when it grows, and the colour of clear pixels never bleeds.
gfx::Bitmap resized(gfx::Bitmap bitmap, gfx::PixelSize size);

/// `area` must lie inside the bitmap.
gfx::Bitmap cropped(const gfx::Bitmap& bitmap, gfx::PixelBounds area);

/// Turns and mirrors a picture upright, by EXIF's number for how it is stored. Any number but 2 to 8 leaves
/// it.
gfx::Bitmap oriented(gfx::Bitmap bitmap, int orientation);

/// Returns a white image with the bitmap's alpha, blurred into a margin on every side.
gfx::Bitmap halo_of(const gfx::Bitmap& bitmap);

}  // namespace starwake::platform
