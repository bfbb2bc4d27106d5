#include "offscreen_renderer.hpp"

#include <starwake/base/print.hpp>
#include <starwake/platform/allocator.hpp>
#include <starwake/platform/compositor.hpp>

#include <fmt/format.h>

namespace starwake::app {

gfx::Bitmap OffscreenRenderer::take(const sim::World& world, const Content& content,
                                    const view::ViewOptions& options) {
    list_.reset(size_);
    view_.draw(gfx::Canvas{list_, *art_}, world, content, 1, options);
    platform::trim_heap_periodically();
    gfx::Bitmap picture = platform::render_offscreen(list_, *art_);
    for (const std::string& complaint : art_->take_complaints()) print_message("{}\n", complaint);
    return picture;
}

}  // namespace starwake::app
