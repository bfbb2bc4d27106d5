#include "offscreen_renderer.hpp"

#include <starwake/platform/allocator.hpp>
#include <starwake/platform/compositor.hpp>

namespace starwake::app {

gfx::Bitmap OffscreenRenderer::take(const sim::World& world, const Content& content,
                                    const view::ViewOptions& options) {
    list_.reset(size_);
    view_.draw(gfx::Canvas{list_, *art_}, world, content, 1, options);
    platform::trim_heap_periodically();
    return platform::render_offscreen(list_, *art_);
}

}  // namespace starwake::app
