#pragma once

#include <starwake/platform/art_store.hpp>
#include <starwake/view/bitmap.hpp>
#include <starwake/view/draw_list.hpp>

namespace starwake::platform {

/// Draws a list on the CPU with no display, exactly as a window with no GPU shows it, and ends the art's
/// frame. The result is opaque.
view::Bitmap render_offscreen(const view::DrawList& list, ArtStore& art);

}  // namespace starwake::platform
