#pragma once

#include <starwake/platform/art_store.hpp>

#include "texels.hpp"

namespace starwake::platform {

/// Draws the list on every pixel of the frame, with the best instruction set that the CPU has.
void composite(const view::DrawList& list, const ArtStore& art, const Frame& frame);

}  // namespace starwake::platform
