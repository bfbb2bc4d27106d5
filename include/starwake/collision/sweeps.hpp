#pragma once
// A sweep takes the first shape from its position to its position + motion, both ends included. When both
// shapes move, pass the difference of their motions. Shapes that start in contact meet at Moment::start(), on
// the side where they are least deep in each other.

#include <cstdlib>
#include <optional>

#include <starwake/collision/box_tests.hpp>
#include <starwake/collision/contact.hpp>
#include <starwake/collision/detail/outline.hpp>

namespace starwake {
namespace detail {

/// This cheap test rules out most pairs: on one axis, the gap between them is wider than the motion.
inline bool within_reach(Box moving, Vec2 motion, Box still) {
    const auto [x, y] = depths(moving, still);
    return std::min(x + std::abs(motion.x.wide()), y + std::abs(motion.y.wide())) >= 0;
}

// These take shapes that have passed within_reach().
std::optional<Contact> sweep(Box moving, Vec2 motion, Box still, Edge edge);
std::optional<Contact> sweep(Circle moving, Vec2 motion, Box still);
std::optional<Contact> sweep(Circle moving, Vec2 motion, Circle still);
bool meet(Circle moving, Vec2 motion, Circle still);

std::optional<Contact> sweep(Circle moving, Vec2 motion, RotatedBox still);
std::optional<Contact> outline_contact(const Outline& moving, Vec2 motion, const Outline& still);

}  // namespace detail

/// Returns when the boxes begin to overlap. Gliding along an edge, or ending flush, is a miss.
inline std::optional<Contact> first_overlap(Box moving, Vec2 motion, Box still) {
    if (!detail::within_reach(moving, motion, still)) return std::nullopt;
    return detail::sweep(moving, motion, still, detail::edge_misses);
}

/// Returns when the boxes first share a point.
inline std::optional<Contact> first_touch(Box moving, Vec2 motion, Box still) {
    if (!detail::within_reach(moving, motion, still)) return std::nullopt;
    return detail::sweep(moving, motion, still, detail::edge_hits);
}

/// Returns when the circle first touches the box. Its side is the quarter of it in which the shared point
/// lies.
inline std::optional<Contact> first_touch(Circle moving, Vec2 motion, Box still) {
    if (!detail::within_reach(bounds(moving), motion, still)) return std::nullopt;
    return detail::sweep(moving, motion, still);
}

inline std::optional<Contact> first_touch(Circle moving, Vec2 motion, Circle still) {
    if (!detail::within_reach(bounds(moving), motion, bounds(still))) return std::nullopt;
    return detail::sweep(moving, motion, still);
}

/// The result is rounded as that of touches(Circle, RotatedBox) is. The side is told in the box's own frame.
inline std::optional<Contact> first_touch(Circle moving, Vec2 motion, RotatedBox still) {
    return detail::sweep(moving, motion, still);
}

/// Returns when any other two shapes first share a point. The side is the one that most nearly faces the
/// surface that it meets.
template <ConvexShape Moving, ConvexShape Still>
std::optional<Contact> first_touch(const Moving& moving, Vec2 motion, const Still& still) {
    if (!detail::may_meet(moving, motion, still)) return std::nullopt;
    return detail::outline_contact(moving, motion, still);
}

template <class Moving, class Still>
requires detail::EitherIsVariant<Moving, Still> std::optional<Contact> first_touch(const Moving& moving,
                                                                                   Vec2 motion,
                                                                                   const Still& still) {
    return detail::with_shapes(moving, still,
                               [&](const auto& a, const auto& b) { return first_touch(a, motion, b); });
}

template <AnyShape Moving, AnyShape Still>
bool touches_along(const Moving& moving, Vec2 motion, const Still& still) {
    return first_touch(moving, motion, still).has_value();
}

inline bool overlaps_along(Box moving, Vec2 motion, Box still) {
    return first_overlap(moving, motion, still).has_value();
}

inline bool touches_along(Box moving, Vec2 motion, Box still) {
    return first_touch(moving, motion, still).has_value();
}

inline bool touches_along(Circle moving, Vec2 motion, Box still) {
    return first_touch(moving, motion, still).has_value();
}

inline bool touches_along(Circle moving, Vec2 motion, Circle still) {
    return detail::within_reach(bounds(moving), motion, bounds(still)) && detail::meet(moving, motion, still);
}

inline bool touches_along(Circle moving, Vec2 motion, RotatedBox still) {
    return first_touch(moving, motion, still).has_value();
}

}  // namespace starwake
