#pragma once
// Each solid pixel is a box of 1 by 1 px, and a shape that only shares an edge with one is free. A half size
// or radius of zero, and so a segment's, counts as 1/65536 px here, so that nothing slips along the seam
// between two pixels.

#include <cstdint>
#include <optional>

#include <starwake/collision/any_shape.hpp>
#include <starwake/collision/contact.hpp>
#include <starwake/collision/mask.hpp>
#include <starwake/collision/shapes.hpp>

namespace starwake {

struct Walls;

/// A MaskView is what the queries take. A PlacedMask converts to one, and Walls::plane() gives one.
class MaskView {
public:
    MaskView(PlacedMask placed)
        : mask_{placed.mask}, left_{placed.corner.x.wide()}, top_{placed.corner.y.wide()} {}

    /// This may be null.
    const Mask* mask() const { return mask_; }

    // These give the mask's corner in raw units.
    std::int64_t left() const { return left_; }
    std::int64_t top() const { return top_; }

    /// Returns whether copies of the mask continue above and below it.
    bool repeats() const { return repeats_; }

private:
    friend Walls;

    const Mask* mask_;
    std::int64_t left_, top_;
    bool repeats_ = false;
};

bool overlaps(const Box& box, const MaskView& mask);
bool overlaps(Circle circle, const MaskView& mask);
bool overlaps(const Shape& shape, const MaskView& mask);

/// It is quickest with the smaller mask first.
bool overlaps(PlacedMask sprite, const MaskView& mask);

/// Returns when the box begins to overlap a pixel. If it starts inside one, that is Moment::start(), on the
/// side that leads the motion. For a mask that moves, subtract its motion from the box's.
std::optional<Contact> first_contact(const Box& moving, Vec2 motion, const MaskView& mask);

struct Slide {
    Vec2 centre;
    Sides sides;  ///< These are the sides on which a wall took away some of the motion.
};

/// Moves the box until it is flush with a wall, then along that wall with what is left of the motion. A box
/// that starts free ends free; one that starts inside a wall stays where it is.
Slide slide(Box moving, Vec2 motion, const MaskView& mask);

// These return where the shape begins to overlap a pixel, with the normal of that pixel's face or corner. One
// that starts inside meets it at Moment::start(), with a normal against the side that leads the motion.
std::optional<Impact> first_impact(Box moving, Vec2 motion, const MaskView& mask);
std::optional<Impact> first_impact(const Shape& moving, Vec2 motion, const MaskView& mask);

/// Returns where the ray first touches a pixel, so a graze is a hit, and it passes neither between diagonal
/// pixels nor along a seam. A start inside is a hit at Moment::start(), and leaving the surface is a miss.
/// `travel` ends on the surface, or 1/65536 px short of the point at which two diagonal pixels meet.
std::optional<Impact> cast_ray(Vec2 from, Vec2 motion, const MaskView& mask);

/// Returns the unit vector that points away from the solid pixels within `radius` of a point on the surface,
/// which follows a slope rather than its steps. It is empty where they balance, or there are none.
std::optional<Vec2> surface_normal(const MaskView& mask, Vec2 point, Fixed radius);

}  // namespace starwake
