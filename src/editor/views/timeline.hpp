#pragma once

#include "frame/workbench.hpp"

namespace starwake::editor {

/// Shows the run from left to right, holds and all: the buttons that move the playhead, a ruler and the
/// lanes.
class Timeline {
public:
    explicit Timeline(Workbench& bench) : bench_{bench}, state_{bench.state} {}

    /// Returns the height that shows every lane.
    float height() const;
    void show(gfx::Rect area);

private:
    TimeAxis axis_in(gfx::Rect track) const;
    void steer(gfx::Rect track);
    void show_transport(gfx::Rect area);
    void show_lanes(const TimeAxis& axis, gfx::Rect area, gfx::Rect track);
    void scrub_in(const char* id, const TimeAxis& axis, gfx::Rect area);

    Workbench& bench_;
    EditorState& state_;
    float zoom_ = 1;   ///< At 1 the whole run fits.
    float first_ = 0;  ///< This tick is at the left edge.
    Moment followed_;
};

}  // namespace starwake::editor
