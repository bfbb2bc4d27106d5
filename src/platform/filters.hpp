#pragma once

#include <starwake/view/bitmap.hpp>
#include <starwake/view/geometry.hpp>

namespace starwake::platform {

/// Each new pixel is the average of the area that it covers, weighted by alpha. So a shrunken image keeps its
/// thin lines, pixel art stays crisp when it grows, and the colour of clear pixels never bleeds.
view::Bitmap resized(view::Bitmap bitmap, view::PixelSize size);

/// `area` must lie inside the bitmap.
view::Bitmap cropped(const view::Bitmap& bitmap, view::PixelRect area);

/// White with the bitmap's alpha, blurred into a margin on every side.
view::Bitmap halo_of(const view::Bitmap& bitmap);

}  // namespace starwake::platform
