#pragma once

#include <starwake/platform/art_store.hpp>

#include "image/premultiplied_image.hpp"

namespace starwake::platform {

/// Draws the list on every pixel of the frame, with the best instruction set that the CPU has and up to four
/// of its cores. The picture does not depend on how many there are.
void composite(const gfx::DrawList& list, const ArtStore& art, const FrameBuffer& frame);

/// A Layer is a draw command that can show, with what each band of the picture needs to know of it.
struct Layer {
    const gfx::DrawCommand* command;
    const PremultipliedImage* image;  ///< This is null for a shape.
    std::span<const gfx::Point> centres;
    float extent;                          ///< It draws no further than this above or below a centre.
    std::span<const gfx::Colour> colours;  ///< Triangles have one for each centre.
};

/// Draws rows `top` to `bottom`, and touches no others. A clear background leaves what was there.
void composite_band(std::span<const Layer> layers, gfx::Colour background, const FrameBuffer& frame, int top,
                    int bottom);

}  // namespace starwake::platform
