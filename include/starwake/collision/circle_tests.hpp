#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <starwake/collision/box_tests.hpp>

namespace starwake {
namespace detail {

/// Returns whether x^2 + y^2 <= reach^2, for three numbers within 2^32 of zero. It takes no branch, since one
/// on the result could not be predicted.
constexpr bool within(std::int64_t x, std::int64_t y, std::int64_t reach) {
    const auto square = [](std::uint64_t value) { return value * value; };
    const std::uint64_t sum = square(x) + square(y);
    return (sum | -std::uint64_t{sum < square(x)}) <= square(reach);
}

/// Returns the way from a range to a value, which is zero inside it.
constexpr std::int64_t beyond(Fixed value, Fixed centre, Fixed half) {
    const std::int64_t offset = value.wide() - centre.wide();
    return offset - std::max(std::min(offset, half.wide()), -half.wide());
}

}  // namespace detail

/// A tangent is a hit.
constexpr bool touches(Circle circle, Box box) {
    detail::require_sizes(circle, box);
    return detail::within(detail::beyond(circle.centre.x, box.centre.x, box.half_size.x),
                          detail::beyond(circle.centre.y, box.centre.y, box.half_size.y),
                          circle.radius.wide());
}

/// A tangent is a hit.
constexpr bool touches(Circle a, Circle b) {
    detail::require_sizes(a, b);
    return detail::within(a.centre.x.wide() - b.centre.x.wide(), a.centre.y.wide() - b.centre.y.wide(),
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
