#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <starwake/collision/box_tests.hpp>

namespace starwake {
namespace detail {

/// Returns whether x^2 + y^2 <= reach^2, for three numbers from 0 to below 2^32.
constexpr bool within(std::uint64_t x, std::uint64_t y, std::uint64_t reach) {
    return x <= reach && y * y <= reach * reach - x * x;
}

}  // namespace detail

/// A tangent is a hit.
constexpr bool touches(Circle circle, Box box) {
    detail::require_sizes(circle);
    const Vec2 closest = closest_point(box, circle.centre);
    return detail::within(detail::distance(circle.centre.x, closest.x),
                          detail::distance(circle.centre.y, closest.y), circle.radius.wide());
}

/// A tangent is a hit.
constexpr bool touches(Circle a, Circle b) {
    detail::require_sizes(a, b);
    return detail::within(detail::distance(a.centre.x, b.centre.x), detail::distance(a.centre.y, b.centre.y),
                          a.radius.wide() + b.radius.wide());
}

/// A tangent is a hit. The test is exact at whole quarter turns. At other angles the circle's centre is
/// rounded as it is turned into the box's frame, by at most 2/65536 px plus a millionth of its distance from
/// the box's centre.
bool touches(Circle circle, RotatedBox box);

/// Returns the point of `box` that is closest to `point`, rounded as in touches().
Vec2 closest_point(RotatedBox box, Vec2 point);

/// Returns how far the circle must move to do no more than touch the box, rounded up; empty when they do not
/// touch.
std::optional<Fixed> penetration_depth(Circle circle, Box box);

/// Returns how far one circle must move to do no more than touch the other, rounded up; empty when they do
/// not touch.
std::optional<Fixed> penetration_depth(Circle a, Circle b);

}  // namespace starwake
