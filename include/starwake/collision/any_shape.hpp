#pragma once

#include <concepts>
#include <variant>

#include <starwake/collision/polygon.hpp>

namespace starwake {

/// A Shape lets one list hold several kinds. Every test, sweep and cast takes it in place of any of them.
using Shape = std::variant<Box, Circle, Segment, Capsule, Polygon>;

template <class T>
concept ConvexShape = std::same_as<T, Box> || std::same_as<T, Circle> || std::same_as<T, Segment> ||
    std::same_as<T, Capsule> || std::same_as<T, Polygon>;

template <class T>
concept AnyShape = ConvexShape<T> || std::same_as<T, Shape>;

namespace detail {

/// Calls `use` with the shape itself, or with what a Shape holds.
template <AnyShape T, class Use>
auto with_shape(const T& shape, Use use) {
    if constexpr (ConvexShape<T>) {
        return use(shape);
    } else {
        return std::visit(use, shape);
    }
}

template <class A, class B, class Use>
auto with_shapes(const A& a, const B& b, Use use) {
    return with_shape(a, [&](const auto& first) {
        return with_shape(b, [&](const auto& second) { return use(first, second); });
    });
}

template <class A, class B>
concept EitherIsVariant = AnyShape<A> && AnyShape<B> && !(ConvexShape<A> && ConvexShape<B>);

}  // namespace detail

template <std::same_as<Shape> T>
Box bounds(const T& shape) {
    return std::visit([](const auto& held) { return bounds(held); }, shape);
}

template <std::same_as<Shape> T>
Shape moved(const T& shape, Vec2 offset) {
    return std::visit([&](const auto& held) { return Shape{moved(held, offset)}; }, shape);
}

}  // namespace starwake
