#pragma once

#include <optional>

#include <starwake/collision/bit_grid.hpp>
#include <starwake/collision/walls.hpp>

namespace starwake {

/// A PixelRect is a rectangle of whole-pixel positions in a mask's own coordinates. They may lie outside the
/// mask, but start within 2^30 of its corner and number at most 2^20 each way; Clearance throws
/// std::length_error otherwise.
struct PixelRect {
    int left = 0, top = 0, width = 0, height = 0;
};

/// A Clearance says where a hull fits between rock and fence: one bit for each whole-pixel position of its
/// centre, set when it overlaps no wall there. A hull can fly straight between any two set bits that share an
/// edge, so routes are found with flood_row() and spread_row().
class Clearance {
public:
    Clearance() = default;
    Clearance(const WallMask& mask, bool repeats, Vec2 half_size, PixelRect places) {
        assign(mask, repeats, half_size, places);
    }

    /// Does what the constructor does, but keeps the memory.
    void assign(const WallMask& mask, bool repeats, Vec2 half_size, PixelRect places);

    /// Does the same, but misses no gap that the hull fits: on an axis where the hull takes up an odd number
    /// of pixels, each bit stands for the centre half a pixel further right or down.
    void assign_snug(const WallMask& mask, bool repeats, Vec2 half_size, PixelRect places);

    PixelRect places() const { return places_; }

    /// The position is in the mask's coordinates. Returns false outside places().
    bool fits(int x, int y) const { return open_.at(x - places_.left, y - places_.top); }

    /// `y` must be a row of places(). Bit 0 is the column places().left.
    ConstBitRow row(int y) const { return open_.row(y - places_.top); }

private:
    void assign_pixels(const WallMask& mask, bool repeats, int width, int height, PixelRect places);

    PixelRect places_;
    BitGrid open_;
};

/// Returns the centre nearest to the hull's own at which it lies inside `area`, is clear of rock and fence,
/// and can fly on; its own centre when that will do. Returns nothing when it fits nowhere.
///
/// The positions from which it cannot fly on are the pockets: regions that neither reach the top of the area
/// nor have an eighth of the room of the largest region.
std::optional<Vec2> nearest_open_place(Box hull, Box area, Walls walls);

}  // namespace starwake
