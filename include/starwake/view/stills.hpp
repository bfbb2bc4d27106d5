#pragma once
// These draw parts of a stage as the game does, but with no world.

#include <starwake/collision/wall_mask.hpp>
#include <starwake/content/look.hpp>
#include <starwake/content/scenery.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/view/gfx_names.hpp>

#include <memory>

namespace starwake::view {

/// Draws a look with its ornaments, at the start of its animation.
void draw_still(const Canvas& canvas, const Look& look, Point centre, Size size, bool mirrored = false,
                float degrees = 0);
/// Returns the colour that a kind of wall mostly has.
Colour colour_of(Wall wall, const TerrainLook& look);

/// Draws walls as lit terrain, and paints again only where the mask has changed. It keeps bitmaps in the
/// canvas's Art, which must outlive it.
class WallsStill {
public:
    enum class Kind : std::uint8_t { stage, repeating_stage, monster };

    WallsStill();
    ~WallsStill();

    void draw(const Canvas& canvas, const WallMask& mask, Kind kind, const TerrainLook& look, Point corner);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::view
