#pragma once

#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/draw_list.hpp>
#include <starwake/platform/art_store.hpp>

namespace starwake::platform {

/// Draws a list on the CPU with no display, exactly as a window with no GPU shows it, and ends the art's
/// frame. The result is opaque.
gfx::Bitmap render_offscreen(const gfx::DrawList& list, ArtStore& art);

}  // namespace starwake::platform
