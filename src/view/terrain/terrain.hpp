#pragma once

#include <starwake/content/stage.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/view/gfx_names.hpp>

#include <map>
#include <optional>

#include "wall_painter.hpp"

namespace starwake::view {

/// This is a stage's walls as lit terrain. It keeps the strips that are in view and paints the next before it
/// is due.
class Terrain {
public:
    /// `scroll` is in px. With `gradually`, it paints only a few strips in a call, the lowest first, and
    /// omits the rest.
    void draw(const Canvas& field, const StageDef& stage, double scroll, double time, bool gradually);

private:
    struct Strip {
        OwnedImage rock, fence;
    };

    void adopt(const StageDef& stage, float scale);
    const Strip& strip(Art& art, std::int64_t index);

    std::shared_ptr<const WallMask> mask_;
    bool repeats_ = false;
    TerrainLook look_;
    float scale_ = 0;
    std::optional<WallPainter> painter_;
    std::map<std::int64_t, Strip> strips_;
};

}  // namespace starwake::view
