#pragma once

#include <starwake/play/tick_clock.hpp>
#include <starwake/view/run_view.hpp>

#include "frame/workbench.hpp"

namespace starwake::editor {

void choose_difficulty(Difficulty& chosen);
/// Draws a fault along the bottom of a picture, which `is_stale` if it is of an earlier version.
void draw_fault(const load::Diagnostic& fault, bool is_stale, gfx::Rect area);

/// Shows the real game at the playhead, and moves the playhead while it is playing.
class Preview {
public:
    explicit Preview(Workbench& bench);

    void update(const ui::FrameInput& frame);
    void show(gfx::Rect area);

private:
    void follow_playhead();
    void show_header(gfx::Rect area);
    void show_fault(gfx::Rect area) const;
    /// Returns the take's content with the walls as they are painted now, which may be ahead of the load.
    const Content& with_present_walls();
    void draw(const gfx::Canvas& field);

    Workbench& bench_;
    EditorState& state_;
    view::RunView view_;
    play::TickClock clock_;
    std::shared_ptr<const Content> patched_from_;
    Content patched_;
};

}  // namespace starwake::editor
