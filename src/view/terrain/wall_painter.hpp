#pragma once

#include <starwake/content/scenery.hpp>
#include <starwake/gfx/bitmap.hpp>
#include <starwake/view/gfx_names.hpp>

#include <array>

#include "rock_surface.hpp"
#include "wall_relief.hpp"

namespace starwake::view {

/// Returns the colour of soft rock, which by default is far lighter than the hard rock beside it.
Colour soft_colour(const TerrainLook& look);

/// Paints walls at `scale` pixels to each of the mask's. Rock covers the centre of every pixel that the mask
/// has and of no other, and only its shadow lies outside; a fence can be seen through.
class WallPainter {
public:
    WallPainter(const TerrainLook& look, float scale);

    const TerrainLook& look() const { return look_; }
    float scale() const { return scale_; }

    /// Works out at most this many more rows of the textures that the mask needs, and returns how many.
    int prepare(const WallMask& mask, int rows);
    /// Paints one kind of wall in an area that is counted in pixels from the mask's corner. Returns null if
    /// it is empty; otherwise valid until the next call.
    const Bitmap* paint(const WallMask& mask, Beyond beyond, Wall kind, Patch area);
    /// Call it in each frame. It frees this thread's working space when nothing has been painted for a while.
    static void age();

private:
    /// A Ledge is a cliff's cross-section at one depth.
    struct Ledge {
        float tone = 1;
        float slope = 0;
        float texture = 1;  ///< This is how much of the surface shows.
    };
    static constexpr int ledges_per_px = 4;

    /// A Tap says which two columns of the relief a pixel lies between.
    struct Tap {
        int column;
        float along;
    };
    /// These run from deep shade, through a rock's colour at 128, to its edge's.
    using Tones = std::array<Colour, 256>;

    static Ledge ledge_at(RockTexture texture, float depth);
    static Tones tones_of(Colour body, Colour edge);
    void sample_row(float y, int columns);
    Relief relief_at(int x) const;
    float cover_of(const Relief& relief) const;
    template <typename Shade>
    void paint_solid_row(Colour* out, int left, std::span<const RockPixel> grains, Shade shade) const;
    void paint_rock_row(Colour* out, int left, std::int64_t y);
    void paint_soft_row(Colour* out, int left, std::int64_t y);
    void paint_fence_row(Colour* out, int left, std::int64_t y) const;

    TerrainLook look_;
    float scale_;
    RockSurface surface_, soft_surface_;
    std::array<Ledge, ReliefPatch::deepest(Wall::rock) * ledges_per_px + 1> profile_;
    Tones tones_, soft_tones_;
    /// This is only working space, and large, so the painters of a thread share it.
    static thread_local ReliefPatch patch_;
    static thread_local int idle_frames_;
    std::vector<Tap> taps_;
    std::vector<Relief> row_;
    Bitmap bitmap_;
};

}  // namespace starwake::view
