#pragma once

#include <starwake/math/fixed.hpp>

namespace starwake {

/// A Vec2 is a point or a displacement in pixels; x grows to the right and y downward.
struct Vec2 {
    Fixed x, y;

    friend constexpr bool operator==(Vec2, Vec2) = default;

    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, Fixed factor) { return {a.x * factor, a.y * factor}; }

    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

constexpr Vec2 scaled(Vec2 value, std::int32_t numerator, std::int32_t denominator) {
    return {scaled(value.x, numerator, denominator), scaled(value.y, numerator, denominator)};
}

/// Returns the exact squared length, in squared raw units.
constexpr std::uint64_t length_squared(Vec2 v) {
    return static_cast<std::uint64_t>(v.x.wide() * v.x.wide()) +
           static_cast<std::uint64_t>(v.y.wide() * v.y.wide());
}

/// Returns the largest whole number whose square is at most `value`.
std::uint32_t square_root(std::uint64_t value);

/// Returns the length, rounded down.
inline Fixed length(Vec2 v) {
    return Fixed::from_wide(square_root(length_squared(v)));
}

}  // namespace starwake
