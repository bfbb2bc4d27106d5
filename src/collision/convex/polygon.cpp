#include <starwake/collision/polygon.hpp>

#include <tuple>

#include "exact.hpp"

namespace starwake {
namespace {

/// The result is positive if the way from `a` through `b` to `c` turns clockwise.
detail::Int128 turn_at(Vec2 a, Vec2 b, Vec2 c) {
    return cross(detail::widened(b) - detail::widened(a), detail::widened(c) - detail::widened(b));
}

/// A convex outline has all its corners on the same side of every edge. Its turns alone would pass a star.
bool is_convex(std::span<const Vec2> corners) {
    bool clockwise = false, anticlockwise = false;
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        for (const Vec2 corner : corners) {
            clockwise |= turn_at(from, to, corner) > 0;
            anticlockwise |= turn_at(from, to, corner) < 0;
        }
        from = to;
    }
    return !(clockwise && anticlockwise);
}

/// Returns the next corner clockwise round the hull, passing over any on the way to it.
Vec2 next_on_hull(std::span<const Vec2> corners, Vec2 from) {
    Vec2 best = from;
    for (const Vec2 corner : corners) {
        const detail::WideVec onward = detail::widened(corner) - detail::widened(best);
        const bool further = dot(detail::widened(best) - detail::widened(from), onward) >= 0;
        if (turn_at(from, best, corner) < detail::Int128{further}) best = corner;
    }
    return best;
}

}  // namespace

Polygon::Polygon(std::span<const Vec2> corners) {
    if (corners.size() < 3 || corners.size() > max_corners)
        throw std::invalid_argument{"starwake::Polygon: there must be 3 to 16 corners"};
    if (!is_convex(corners)) throw std::invalid_argument{"starwake::Polygon: the outline is not convex"};
    const Vec2 first = std::ranges::min(corners, {}, [](Vec2 corner) {
        return std::pair{corner.x, corner.y};
    });
    Vec2 corner = low_ = high_ = first;
    do {
        corners_[count_++] = corner;
        low_.y = std::min(low_.y, corner.y);
        high_ = {std::max(high_.x, corner.x), std::max(high_.y, corner.y)};
        corner = next_on_hull(corners, corner);
    } while (corner != first);
}

Polygon moved(Polygon polygon, Vec2 offset) {
    for (Vec2& corner : std::span{polygon.corners_}.first(polygon.count_)) corner += offset;
    polygon.low_ += offset;
    polygon.high_ += offset;
    return polygon;
}

}  // namespace starwake
