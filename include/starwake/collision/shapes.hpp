#pragma once
// Every test is exact for every value that a Fixed can hold. A negative size or radius describes no shape,
// and the tests throw std::domain_error on one.

#include <algorithm>
#include <cstdint>
#include <stdexcept>

#include <starwake/math/angle.hpp>
#include <starwake/math/vec2.hpp>

namespace starwake {

struct Box {
    Vec2 centre, half_size;

    constexpr Fixed left() const { return centre.x - half_size.x; }
    constexpr Fixed right() const { return centre.x + half_size.x; }
    constexpr Fixed top() const { return centre.y - half_size.y; }
    constexpr Fixed bottom() const { return centre.y + half_size.y; }

    friend constexpr bool operator==(Box, Box) = default;
};

struct Circle {
    Vec2 centre;
    Fixed radius;

    friend constexpr bool operator==(Circle, Circle) = default;
};

struct Segment {
    Vec2 from, to;

    friend constexpr bool operator==(Segment, Segment) = default;
};

/// A Capsule is everything within a radius of a segment.
struct Capsule {
    Vec2 from, to;
    Fixed radius;

    friend constexpr bool operator==(Capsule, Capsule) = default;
};

/// A RotatedBox is a box turned clockwise about its centre.
struct RotatedBox {
    Box box;
    Angle angle;
};

namespace detail {

[[noreturn]] inline void refuse_negative_size() {
    throw std::domain_error{"starwake: a shape has a negative size or radius"};
}

constexpr std::int32_t size_bits(Box box) {
    return box.half_size.x.raw() | box.half_size.y.raw();
}

constexpr std::int32_t size_bits(Circle circle) {
    return circle.radius.raw();
}

template <class... Shapes>
constexpr void require_sizes(Shapes... shapes) {
    if ((size_bits(shapes) | ...) < 0) refuse_negative_size();
}

/// Returns |a - b| in raw units, which may not fit a Fixed.
constexpr std::int64_t distance(Fixed a, Fixed b) {
    return std::max(a.wide() - b.wide(), b.wide() - a.wide());
}

}  // namespace detail

/// Returns `box` with `margin.x` taken off its left and right and `margin.y` off its top and bottom, down to
/// no size at all. A negative margin grows it.
constexpr Box inset(Box box, Vec2 margin) {
    detail::require_sizes(box);
    const Vec2 half = box.half_size - margin;
    return {box.centre, {std::max(half.x, Fixed{}), std::max(half.y, Fixed{})}};
}

constexpr Box bounds(Circle circle) {
    return {circle.centre, {circle.radius, circle.radius}};
}

// The other bounds are templates so that bounds({centre, radius}) means a circle. They have at most 1/65536
// px to spare.

template <std::same_as<Box> T>
constexpr Box bounds(T box) {
    return box;
}

template <std::same_as<Segment> T>
constexpr Box bounds(T segment) {
    const auto middle = [](Fixed a, Fixed b) { return Fixed::from_wide((a.wide() + b.wide()) / 2); };
    const auto half = [](Fixed a, Fixed b) { return Fixed::from_wide((detail::distance(a, b) + 1) / 2); };
    const auto [from, to] = segment;
    return {{middle(from.x, to.x), middle(from.y, to.y)}, {half(from.x, to.x), half(from.y, to.y)}};
}

template <std::same_as<Capsule> T>
constexpr Box bounds(T capsule) {
    detail::require_sizes(Circle{{}, capsule.radius});
    return inset(bounds(Segment{capsule.from, capsule.to}), {-capsule.radius, -capsule.radius});
}

constexpr Box moved(Box box, Vec2 offset) {
    return {box.centre + offset, box.half_size};
}

constexpr Circle moved(Circle circle, Vec2 offset) {
    return {circle.centre + offset, circle.radius};
}

constexpr Segment moved(Segment segment, Vec2 offset) {
    return {segment.from + offset, segment.to + offset};
}

constexpr Capsule moved(Capsule capsule, Vec2 offset) {
    return {capsule.from + offset, capsule.to + offset, capsule.radius};
}

/// Returns a box that holds `moving` all along its motion, with at most 1/65536 px to spare.
constexpr Box swept_bounds(Box moving, Vec2 motion) {
    detail::require_sizes(moving);
    const Vec2 halfway = scaled(motion, 1, 2);
    const Vec2 rest = motion - halfway;
    return {moving.centre + halfway, moving.half_size + Vec2{abs(rest.x), abs(rest.y)}};
}

}  // namespace starwake
