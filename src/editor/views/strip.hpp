#pragma once

#include <starwake/view/backdrop.hpp>
#include <starwake/view/stills.hpp>

#include "minimap.hpp"

namespace starwake::editor {

/// Shows the whole stage as a map, with its start at the bottom, between a ruler and a minimap.
class Strip {
public:
    explicit Strip(Workbench& bench);

    void show(gfx::Rect area);

private:
    float zoom() const;
    /// Returns the pixel at which stage space has its (0, 0).
    gfx::Point origin() const;
    /// Returns what is in view, in stage space.
    gfx::Rect shown() const;
    /// Keeps what is at this pixel where it is.
    void zoom_by(int steps, gfx::Point pixel);

    void show_header(gfx::Rect area);
    void show_ruler(gfx::Rect area);
    void steer();
    void follow_playhead();
    void keep_in_bounds();
    void draw(const gfx::Canvas& window);

    Workbench& bench_;
    EditorState& state_;
    gfx::Rect view_;  ///< This is in the window's pixels.
    gfx::Point middle_{field_width / 2.0f, field_height};
    std::optional<float> chosen_zoom_;  ///< Without one, the stage's width fits the view.
    std::string stage_;
    Moment followed_;
    view::Backdrop sky_;
    view::WallsStill walls_;
    Minimap minimap_;
};

}  // namespace starwake::editor
