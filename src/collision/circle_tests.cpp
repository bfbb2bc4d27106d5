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

detail::WideVec clamped(detail::WideVec point, Vec2 half_size) {
    return {std::clamp(point.x, -half_size.x.wide(), half_size.x.wide()),
            std::clamp(point.y, -half_size.y.wide(), half_size.y.wide())};
}

}  // namespace

bool touches(Circle circle, RotatedBox box) {
    detail::require_sizes(circle, box.box);
    const detail::WideVec centre = detail::seen_from(box, detail::widened(circle.centre));
    const detail::WideVec gap = centre - clamped(centre, box.box.half_size);
    return dot(gap, gap) <= detail::squared(circle.radius.wide());
}

Vec2 closest_point(RotatedBox box, Vec2 point) {
    detail::require_sizes(box.box);
    const detail::WideVec closest =
        clamped(detail::seen_from(box, detail::widened(point)), box.box.half_size);
    return narrowed(detail::widened(box.box.centre) + turned(closest, box.angle));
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
