#pragma once
// These tests take any two shapes, in either order. Pairs of boxes and circles have quicker ones of the same
// names, with the same answers.

#include <optional>

#include <starwake/collision/circle_tests.hpp>
#include <starwake/collision/detail/outline.hpp>

namespace starwake {
namespace detail {

bool outlines_meet(const Outline& a, const Outline& b, Edge edge);
std::optional<Vec2> outline_penetration(const Outline& a, const Outline& b);

}  // namespace detail

/// Returns whether the shapes share any point.
template <ConvexShape A, ConvexShape B>
bool touches(const A& a, const B& b) {
    return detail::may_meet(a, {}, b) && detail::outlines_meet(a, b, detail::edge_hits);
}

/// Returns whether the shapes are more than flush: they would still touch after any small enough move.
template <ConvexShape A, ConvexShape B>
bool overlaps(const A& a, const B& b) {
    return detail::may_meet(a, {}, b) && detail::outlines_meet(a, b, detail::edge_misses);
}

/// Returns the shortest move of `a` that ends its overlap with `b`, with each part rounded away from zero;
/// empty when they do not overlap.
template <ConvexShape A, ConvexShape B>
std::optional<Vec2> penetration(const A& a, const B& b) {
    if (!detail::may_meet(a, {}, b)) return std::nullopt;
    return detail::outline_penetration(a, b);
}

template <class A, class B>
requires detail::EitherIsVariant<A, B>
bool touches(const A& a, const B& b) {
    return detail::with_shapes(a, b, [](const auto&... shapes) { return touches(shapes...); });
}

template <class A, class B>
requires detail::EitherIsVariant<A, B>
bool overlaps(const A& a, const B& b) {
    return detail::with_shapes(a, b, [](const auto&... shapes) { return overlaps(shapes...); });
}

template <class A, class B>
requires detail::EitherIsVariant<A, B> std::optional<Vec2> penetration(const A& a, const B& b) {
    return detail::with_shapes(a, b, [](const auto&... shapes) { return penetration(shapes...); });
}

}  // namespace starwake
