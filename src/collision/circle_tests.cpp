#include <starwake/collision/circle_tests.hpp>

#include "box_frame.hpp"

namespace starwake {
namespace {

/// Returns the distance in raw units, rounded down, for points less than 2^32 units apart.
std::int64_t distance_between(Vec2 a, Vec2 b) {
    const auto x = static_cast<std::uint64_t>(detail::distance(a.x, b.x));
    const auto y = static_cast<std::uint64_t>(detail::distance(a.y, b.y));
    return square_root(x * x + y * y);
}

}  // namespace

bool touches(Circle circle, RotatedBox box) {
    return touches(Circle{detail::seen_from(box, circle.centre), circle.radius}, detail::upright(box));
}

Vec2 closest_point(RotatedBox box, Vec2 point) {
    return box.box.centre +
           rotated(closest_point(detail::upright(box), detail::seen_from(box, point)), box.angle);
}

std::optional<Fixed> penetration_depth(Circle circle, Box box) {
    if (!touches(circle, box)) return std::nullopt;
    const std::int64_t inside = std::max<std::int64_t>(detail::depths({circle.centre, {}}, box).least(), 0);
    const std::int64_t outside = distance_between(circle.centre, closest_point(box, circle.centre));
    return Fixed::from_wide(circle.radius.wide() + inside - outside);
}

std::optional<Fixed> penetration_depth(Circle a, Circle b) {
    if (!touches(a, b)) return std::nullopt;
    return Fixed::from_wide(a.radius.wide() + b.radius.wide() - distance_between(a.centre, b.centre));
}

}  // namespace starwake
