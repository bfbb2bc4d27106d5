#pragma once

#include <starwake/app/game_data.hpp>
#include <starwake/view/run_view.hpp>

namespace starwake::app {

/// Takes pictures of a run with no display.
class OffscreenRenderer {
public:
    OffscreenRenderer(const load::Files& files, gfx::PixelSize size) : art_{open_art(files)}, size_{size} {}

    /// The view must be told of every tick, as a window's view is.
    view::RunView& view() { return view_; }

    gfx::Bitmap take(const sim::World& world, const Content& content, const view::ViewOptions& options = {});

private:
    std::unique_ptr<platform::ArtStore> art_;
    gfx::PixelSize size_;
    view::RunView view_;
    gfx::DrawList list_;
};

}  // namespace starwake::app
