#include "pictures.hpp"

#include <starwake/platform/compositor.hpp>

namespace starwake::test {

gfx::Bitmap Gallery::shown(gfx::PixelSize size, gfx::Playhead playhead) {
    const gfx::Size area{static_cast<float>(size.width), static_cast<float>(size.height)};
    start(size).sprite("it", {area.width / 2, area.height / 2}, area, {.playhead = playhead});
    return platform::render_offscreen(list, art);
}

}  // namespace starwake::test
