#pragma once

#include <starwake/content/scenery.hpp>
#include <starwake/gfx/bitmap.hpp>
#include <starwake/view/gfx_names.hpp>

#include <array>

#include "rock_surface.hpp"
#include "wall_relief.hpp"

namespace starwake::view {

/// Paints walls at `scale` pixels to each of the mask's. Rock is opaque exactly where the mask has it, and
/// only its shadow lies outside; a fence can be seen through.
class WallPainter {
public:
    WallPainter(const TerrainLook& look, float scale);

    /// Paints the rows from `first`, counted in pixels from the mask's top. Returns null if they are empty;
    /// otherwise valid until the next call.
    const Bitmap* paint(const WallMask& mask, bool repeats, Wall kind, std::int64_t first, int rows);

private:
    /// A Ledge is a cliff's cross-section at one depth.
    struct Ledge {
        float tone = 1;
        float slope = 0;
        float texture = 1;  ///< This is how much of the surface shows.
    };
    static constexpr int ledges_per_px = 4;

    static Ledge ledge_at(RockTexture texture, float depth);
    Relief relief_at(int x) const;
    void paint_rock_row(Colour* out, std::int64_t y);
    void paint_fence_row(Colour* out, std::int64_t y) const;

    TerrainLook look_;
    float scale_;
    RockSurface surface_;
    std::array<Ledge, ReliefBand::deepest * ledges_per_px + 1> profile_;
    /// These run from deep shade, through the rock's colour at 128, to its edge's.
    std::array<Colour, 256> tones_;
    ReliefBand band_;
    std::vector<Relief> row_;
    Bitmap bitmap_;
};

}  // namespace starwake::view
