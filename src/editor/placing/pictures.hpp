#pragma once

#include <starwake/view/stills.hpp>

#include "piece.hpp"

namespace starwake::editor::placing {

/// Draws monsters whole, with their parts, barrels and walls. It keeps what it has painted of the walls.
class Pictures {
public:
    void draw(const gfx::Canvas& canvas, const EditorState& state, Figure monster, Point centre,
              bool mirrored = false);
    /// Draws it as large as fits in the area, but not larger than it is.
    void draw_fitted(const gfx::Canvas& canvas, const EditorState& state, Figure monster, gfx::Rect area);
    /// Call this between pictures.
    void forget_if_crowded();

private:
    std::map<std::tuple<std::string, bool, float>, view::WallsStill> walls_;
};

}  // namespace starwake::editor::placing
