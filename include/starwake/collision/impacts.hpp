#pragma once
// These sweeps are for responding to a contact, where those of sweeps.hpp are for detecting one.

#include <optional>

#include <starwake/collision/contact.hpp>
#include <starwake/collision/detail/outline.hpp>

namespace starwake {
namespace detail {

std::optional<Impact> outline_impact(const Outline& moving, Vec2 motion, const Outline& still, Edge edge);

template <ConvexShape Moving, ConvexShape Still>
std::optional<Impact> shape_impact(const Moving& moving, Vec2 motion, const Still& still) {
    return outline_impact(moving, motion, still, edge_misses);
}

// These pairs have a quicker way.
std::optional<Impact> shape_impact(Box moving, Vec2 motion, Box still);
std::optional<Impact> shape_impact(Circle moving, Vec2 motion, Box still);
std::optional<Impact> shape_impact(Box moving, Vec2 motion, Circle still);

}  // namespace detail

/// Returns the first moment at which the motion pushes one shape into the other. Grazing, ending flush and
/// leaving are misses; shapes that start overlapped meet at once, if the motion takes them deeper.
///
/// `travel` ends exactly flush with a level or upright side, and otherwise within 1/8192 px of the contact.
/// Shapes so thin that they could never overlap, such as a point and a segment, meet when they come to touch,
/// and `travel` ends just short.
template <AnyShape Moving, AnyShape Still>
std::optional<Impact> first_impact(const Moving& moving, Vec2 motion, const Still& still) {
    return detail::with_shapes(moving, still, [&](const auto& a, const auto& b) -> std::optional<Impact> {
        if (!detail::may_meet(a, motion, b)) return std::nullopt;
        return detail::shape_impact(a, motion, b);
    });
}

/// Returns where a ray first touches a shape. Grazing and ending on it are hits, so a ray cannot slip between
/// shapes that touch. A ray that starts inside hits at once, and one that starts on the surface only if it
/// heads inward.
template <AnyShape Still>
std::optional<Impact> cast_ray(Vec2 from, Vec2 motion, const Still& still) {
    return detail::with_shape(still, [&](const auto& shape) -> std::optional<Impact> {
        const Circle point{from, 0};
        if (!detail::may_meet(point, motion, shape)) return std::nullopt;
        return detail::outline_impact(point, motion, shape, detail::edge_hits);
    });
}

}  // namespace starwake
