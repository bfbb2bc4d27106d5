#pragma once
// This file computes the smooth outline, distance field and blurred coverage by which walls are lit.

#include <starwake/collision/wall_mask.hpp>

#include <cstdint>
#include <vector>

namespace starwake::view {

/// This says what lies beyond a mask's edges.
enum class Beyond : std::uint8_t {
    nothing,
    sides,      ///< Walls go on to the left and right.
    all_round,  ///< They do that, and the mask repeats above and below.
};

/// Returns one word of a row's pixels that are of this kind. Wall::rock is hard rock alone.
std::uint64_t wall_bits(const WallMask& mask, Wall kind, int y, int word);

/// This is a rectangle in a mask or in its picture, either of which may be very tall.
struct Patch {
    int left = 0;
    std::int64_t top = 0;
    int width = 0, height = 0;
};

/// A Relief is the shape of one kind of wall at one point.
struct Relief {
    float inside = -1;  ///< This is the distance inward from the smoothed outline, from -1 to 1 px.
    float depth = 0;    ///< This goes on to ReliefPatch::deepest(), and is 1 in the outermost pixel.
    float facing = 0;   ///< This is 1 where the nearest edge faces the light, and -1 where it faces away.
    float spread = 0;   ///< This is the cover, blurred.
};

/// This holds a part of a mask, with the shape that lighting needs. Patches of one mask agree wherever they
/// overlap. The outline is smooth, but it never passes the centre of a pixel.
class ReliefPatch {
public:
    /// Soft rock's relief is shallow, so that digging changes little of the picture.
    static constexpr int deepest(Wall kind) { return kind == Wall::soft ? 10 : 40; }
    /// A pixel of the mask affects the relief no further away than this.
    static constexpr int reach(Wall kind) { return deepest(kind) + 5; }

    /// Returns false if no wall of this kind is in or near the patch.
    bool measure(const WallMask& mask, Beyond beyond, Wall kind, Patch patch);

    /// Returns a row of the patch, counted from its top.
    const Relief* row(int y) const { return &reliefs_[static_cast<std::size_t>(y) * (width_ - 2 * margin_)]; }

private:
    using Plane = std::vector<float>;

    bool read_cover(const WallMask& mask, Beyond beyond, Wall kind, Patch patch, Plane& plane) const;
    void measure_depth();
    template <int radius>
    void blur(const Plane& from, Plane& to, int spare);
    float distance_inside(std::size_t index) const;
    Relief relief_at(std::size_t index) const;

    int width_ = 0, height_ = 0, margin_ = 0;
    Wall kind_ = Wall::none;
    Plane cover_, outline_, depth_, spread_, scratch_, sums_;
    std::vector<Relief> reliefs_;
};

}  // namespace starwake::view
