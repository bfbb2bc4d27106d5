#pragma once

#include <starwake/app/editing.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/editor/screens.hpp>
#include <starwake/ui/screen_stack.hpp>

#include "image/premultiplied_image.hpp"

namespace starwake::bench {

/// The editor's own screen on a new mod, drawn by the CPU compositor at 1920 by 1080 with no window.
class Studio {
public:
    /// With `tenfold`, the stage is stage 5 ten times over. The playhead is three minutes into the run, or
    /// near its end.
    explicit Studio(bool tenfold);
    ~Studio();

    editor::EditorState& state() { return *state_; }
    void update(std::vector<input::Event> events = {});
    void draw();
    /// Waits until nothing is loading or being painted.
    void settle();

private:
    std::filesystem::path folder_;
    platform::SystemClock clock_;
    app::SaveFolder save_folder_{std::nullopt};
    app::PlayerSaves saves_{save_folder_};
    app::DiskContent content_service_{{}, {}};
    std::unique_ptr<platform::ArtStore> art_ = app::open_art(content_service_.files());
    ui::Services services_{content_service_, saves_};
    ui::UiContext context_{services_, *art_};
    std::shared_ptr<editor::EditorState> state_;
    ui::ScreenStack screens_;
    gfx::DrawList list_;
    std::vector<platform::Pixel> pixels_;
};

}  // namespace starwake::bench
