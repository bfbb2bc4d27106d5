#include <starwake/platform/compositor.hpp>

#include "composite.hpp"

namespace starwake::platform {

view::Bitmap render_offscreen(const view::DrawList& list, ArtStore& art) {
    std::vector<Pixel> pixels(static_cast<std::size_t>(list.size.width) * list.size.height);
    const Frame frame{pixels.data(), list.size.width, list.size.height, list.size.width};
    composite(list, art, frame);
    art.end_frame(list.size);
    return opaque_bitmap(frame);
}

}  // namespace starwake::platform
