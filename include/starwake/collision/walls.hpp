#pragma once
// Each solid pixel is a box of 1 by 1 px, and sharing an edge with one is a miss. A half size of zero counts
// as 1/65536 px here, so that nothing slips along the seam between two pixels.

#include <cstdint>
#include <optional>

#include <starwake/collision/contact.hpp>
#include <starwake/collision/shapes.hpp>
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
};

bool overlaps(Box box, Walls walls, Solid solid);

/// Returns when the box begins to overlap a wall. If it starts inside one, that is Moment::start(), on the
/// side that leads the motion. For walls that scroll, subtract their motion from the box's.
std::optional<Contact> first_contact(Box moving, Vec2 motion, Walls walls, Solid solid);

struct Slide {
    Vec2 centre;
    Sides sides;  ///< These are the sides on which a wall took away some of the motion.
};

/// Moves the box until it is flush with a wall, then along that wall with what is left of the motion. A box
/// that starts free ends free; one that starts inside a wall stays where it is.
Slide slide(Box moving, Vec2 motion, Walls walls, Solid solid);

/// This is a slide that does not snag on a slope. Pixels make a slope a staircase, each step of which stops a
/// slide dead; this moves 1 px aside wherever that lets the box go on, and takes that pixel from the rest of
/// its motion. Against a flat wall it is slide().
Slide glide(Box moving, Vec2 motion, Walls walls, Solid solid);

}  // namespace starwake
