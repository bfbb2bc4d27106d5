#pragma once

#include <starwake/app/game_data.hpp>
#include <starwake/view/run_view.hpp>

namespace starwake::app {

/// Takes pictures of a run with no display.
class Camera {
public:
    Camera(const load::Files& files, view::PixelSize size) : art_{open_art(files)}, size_{size} {}

    /// Is to be told of every tick, as a window's view is.
    view::RunView& view() { return view_; }

    view::Bitmap take(const sim::World& world, const Content& content, const view::ViewOptions& options = {});

private:
    std::unique_ptr<platform::ArtStore> art_;
    view::PixelSize size_;
    view::RunView view_;
    view::DrawList list_;
};

}  // namespace starwake::app
