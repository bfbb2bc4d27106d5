#pragma once
// This file gives every shape the one form in which the general tests take it. This is not part of the
// library's interface.

#include <array>
#include <cstdint>
#include <span>

#include <starwake/collision/any_shape.hpp>

namespace starwake::detail {

/// This says whether a shape's edge belongs to it. On whole numbers a <= b is a < b + 1, so the value is that
/// 1.
enum Edge : std::uint8_t { edge_misses = 0, edge_hits = 1 };

/// An Outline is everything within a radius of some convex corners, which run clockwise and all turn. It may
/// refer to the shape that it was made from.
class Outline {
public:
    Outline(Box box) : origin_{box.centre} {
        const auto [x, y] = box.half_size;
        const Fixed left = Fixed::from_raw(-x.raw()), top = Fixed::from_raw(-y.raw());
        if (x == 0 || y == 0) {
            set_ends({left, top}, {x, y});
        } else {
            own_ = {{{left, top}, {x, top}, {x, y}, {left, y}}};
            corners_ = own_;
        }
    }
    Outline(Circle circle) : radius_{circle.radius} { set_ends(circle.centre, circle.centre); }
    Outline(Segment segment) { set_ends(segment.from, segment.to); }
    Outline(Capsule capsule) : radius_{capsule.radius} { set_ends(capsule.from, capsule.to); }
    Outline(const Polygon& polygon) : corners_{polygon.corners()} {}

    Outline(const Outline&) = delete;
    Outline& operator=(const Outline&) = delete;

    /// The corners are measured from here, since a box's own may not fit a Vec2.
    Vec2 origin() const { return origin_; }
    std::span<const Vec2> corners() const { return corners_; }
    Fixed radius() const { return radius_; }

private:
    void set_ends(Vec2 from, Vec2 to) {
        own_[0] = from;
        own_[1] = to;
        corners_ = {own_.data(), from == to ? 1U : 2U};
    }

    Vec2 origin_;
    Fixed radius_;
    std::span<const Vec2> corners_;
    std::array<Vec2, 4> own_;
};

/// An Extent is a shape's bounding box in raw units.
struct Extent {
    std::int64_t left, top, right, bottom;
};

constexpr Extent extent_of(Vec2 from, Vec2 to, Vec2 margin) {
    require_sizes(Box{{}, margin});
    return {std::min(from.x.wide(), to.x.wide()) - margin.x.wide(),
            std::min(from.y.wide(), to.y.wide()) - margin.y.wide(),
            std::max(from.x.wide(), to.x.wide()) + margin.x.wide(),
            std::max(from.y.wide(), to.y.wide()) + margin.y.wide()};
}

constexpr Extent extent_of(Box box) {
    return extent_of(box.centre, box.centre, box.half_size);
}
constexpr Extent extent_of(Circle circle) {
    return extent_of(bounds(circle));
}
constexpr Extent extent_of(Segment segment) {
    return extent_of(segment.from, segment.to, {});
}
constexpr Extent extent_of(Capsule capsule) {
    return extent_of(capsule.from, capsule.to, {capsule.radius, capsule.radius});
}
inline Extent extent_of(const Polygon& polygon) {
    return {polygon.low().x.wide(), polygon.low().y.wide(), polygon.high().x.wide(), polygon.high().y.wide()};
}

/// This cheap test rules out most pairs: the box round the whole path does not touch that of the still shape.
template <class Moving, class Still>
bool may_meet(const Moving& moving, Vec2 motion, const Still& still) {
    const Extent a = extent_of(moving), b = extent_of(still), path = extent_of({}, motion, {});
    return ((a.right + path.right - b.left) | (b.right - a.left - path.left) |
            (a.bottom + path.bottom - b.top) | (b.bottom - a.top - path.top)) >= 0;
}

}  // namespace starwake::detail
