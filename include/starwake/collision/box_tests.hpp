#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include <starwake/collision/shapes.hpp>

namespace starwake {
namespace detail {

/// This says how far two boxes reach into each other on each axis, in raw units; negative across a gap.
struct Depths {
    std::int64_t x, y;

    constexpr std::int64_t least() const { return std::min(x, y); }
};

constexpr Depths depths(Box a, Box b) {
    require_sizes(a, b);
    return {a.half_size.x.wide() + b.half_size.x.wide() - distance(a.centre.x, b.centre.x),
            a.half_size.y.wide() + b.half_size.y.wide() - distance(a.centre.y, b.centre.y)};
}

constexpr Fixed clamp_around(Fixed value, Fixed centre, Fixed half) {
    return Fixed::from_wide(
        std::clamp(value.wide(), centre.wide() - half.wide(), centre.wide() + half.wide()));
}

}  // namespace detail

/// Sharing an edge is a miss.
constexpr bool overlaps(Box a, Box b) {
    return detail::depths(a, b).least() > 0;
}

/// Sharing an edge or a corner is a hit.
constexpr bool touches(Box a, Box b) {
    return detail::depths(a, b).least() >= 0;
}

/// Returns the point of `box`, inside or on its edge, that is closest to `point`.
constexpr Vec2 closest_point(Box box, Vec2 point) {
    detail::require_sizes(box);
    return {detail::clamp_around(point.x, box.centre.x, box.half_size.x),
            detail::clamp_around(point.y, box.centre.y, box.half_size.y)};
}

/// Returns the shortest move of `a` that ends its overlap with `b`; empty when they do not overlap. Of equal
/// moves, up is taken first, then down, left and right.
constexpr std::optional<Vec2> penetration(Box a, Box b) {
    if (!overlaps(a, b)) return std::nullopt;
    const auto [x, y] = detail::depths(a, b);
    if (x < y) return Vec2{Fixed::from_wide(a.centre.x > b.centre.x ? x : -x), 0};
    return Vec2{0, Fixed::from_wide(a.centre.y > b.centre.y ? y : -y)};
}

}  // namespace starwake
