#pragma once

#include "frame/workbench.hpp"

namespace starwake::editor {

/// Shows the whole stage, squeezed into a column.
class Minimap {
public:
    /// `shown` is what the strip shows, in stage space. Returns the y there that is being pointed to with the
    /// button down. The state has a stage.
    std::optional<float> show(EditorState& state, gfx::Rect area, gfx::Rect shown);

private:
    struct Subject {
        std::shared_ptr<const WallMask> walls;
        bool repeats = false;
        TerrainLook look;
        gfx::Rect extent;
        gfx::PixelSize size;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    static gfx::Bitmap paint(const Subject& subject);

    Subject painted_;
    gfx::OwnedImage picture_;
};

}  // namespace starwake::editor
