#pragma once
// A sweep takes the first shape from its place to its place + motion, both ends included. When both shapes
// move, pass the difference of their motions. Shapes that start in contact meet at Moment::start(), on the
// side where they are least deep in each other.

#include <optional>

#include <starwake/collision/contact.hpp>
#include <starwake/collision/shapes.hpp>

namespace starwake {

/// When the boxes begin to overlap. Gliding along an edge, or ending flush, is a miss.
std::optional<Contact> first_overlap(Box moving, Vec2 motion, Box still);

/// When the boxes first share a point.
std::optional<Contact> first_touch(Box moving, Vec2 motion, Box still);

/// When the circle first touches the box. Its side is the quarter of it in which the shared point lies.
std::optional<Contact> first_touch(Circle moving, Vec2 motion, Box still);

std::optional<Contact> first_touch(Circle moving, Vec2 motion, Circle still);

/// Rounded as touches(Circle, RotatedBox) is. The side is told in the box's own frame.
std::optional<Contact> first_touch(Circle moving, Vec2 motion, RotatedBox still);

inline bool overlaps_along(Box moving, Vec2 motion, Box still) {
    return first_overlap(moving, motion, still).has_value();
}

inline bool touches_along(Box moving, Vec2 motion, Box still) {
    return first_touch(moving, motion, still).has_value();
}

inline bool touches_along(Circle moving, Vec2 motion, Box still) {
    return first_touch(moving, motion, still).has_value();
}

}  // namespace starwake
