#pragma once
// Each solid pixel is a box of 1 by 1 px, and sharing an edge with one is a miss. A half size of zero counts
// as 1/65536 px here, so that nothing slips along the seam between two pixels.

#include <cstdint>
#include <optional>

#include <starwake/collision/contact.hpp>
#include <starwake/collision/shapes.hpp>
#include <starwake/collision/wall_mask.hpp>

namespace starwake {

/// A mask laid over the field, with its left edge at x = 0. Cheap to copy; it does not own the mask.
struct Walls {
    const WallMask* mask = nullptr;  ///< Null for no walls.
    std::int64_t top = 0;            ///< The y of the mask's top edge, in raw 16.16 units.
    bool repeats = false;            ///< Whether copies continue above and below; otherwise that is free.

    /// The pixel under a point. A point on a seam belongs to the pixel to its right or below it.
    Wall at(Vec2 point) const;
};

bool overlaps(Box box, Walls walls, Solid solid);

/// When the box begins to overlap a wall. If it starts inside one, that is Moment::start(), on the side that
/// leads the motion. For walls that scroll, subtract their motion from the box's.
std::optional<Contact> first_contact(Box moving, Vec2 motion, Walls walls, Solid solid);

struct Slide {
    Vec2 centre;
    Sides sides;  ///< Those on which a wall took away some of the motion.
};

/// Moves the box until it is flush with a wall, then along that wall with what is left of the motion. A box
/// that starts free ends free; one that starts inside a wall stays where it is.
Slide slide(Box moving, Vec2 motion, Walls walls, Solid solid);

/// A slide that does not snag on a slope. Pixels make a slope a staircase, each step of which stops a slide
/// dead; this moves 1 px aside wherever that lets the box go on, and takes that pixel from the rest of its
/// motion. Against a flat wall it is slide().
Slide glide(Box moving, Vec2 motion, Walls walls, Solid solid);

}  // namespace starwake
