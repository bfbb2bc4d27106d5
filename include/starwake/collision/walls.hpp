#pragma once
// These are the queries of mask_queries.hpp for a WallMask. The others there take walls.plane(solid).

#include <cstdint>
#include <optional>

#include <starwake/collision/mask_queries.hpp>
#include <starwake/collision/wall_mask.hpp>

namespace starwake {

/// This is a mask laid over the field, with its left edge at x = 0. It is cheap to copy, and does not own the
/// mask.
struct Walls {
    const WallMask* mask = nullptr;  ///< This is null for no walls.
    std::int64_t top = 0;            ///< This is the y of the mask's top edge, in raw 16.16 units.
    bool repeats = false;  ///< This says whether copies continue above and below; otherwise that is free.

    /// Returns the pixel under a point. A point on a seam belongs to the pixel to its right or below it.
    Wall at(Vec2 point) const;

    /// Returns the walls that are solid, for any query on a mask.
    MaskView plane(Solid solid) const;
};

bool overlaps(Box box, Walls walls, Solid solid);
std::optional<Contact> first_contact(Box moving, Vec2 motion, Walls walls, Solid solid);
Slide slide(Box moving, Vec2 motion, Walls walls, Solid solid);

/// This is a slide that does not snag on a slope. Pixels make a slope a staircase, each step of which stops a
/// slide dead; this moves 1 px aside wherever that lets the box go on, and takes that pixel from the rest of
/// its motion. It never ends further from its start than the length of its motion, so a slow box takes
/// several calls over a step. Against a flat wall it is slide().
Slide glide(Box moving, Vec2 motion, Walls walls, Solid solid);

namespace detail {

/// This is glide() with a range of its own, in squared raw units, which is at least that of the motion.
Slide glide_within(std::uint64_t range_squared, Box moving, Vec2 motion, Walls walls, Solid solid);

}  // namespace detail

}  // namespace starwake
