#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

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

/// Returns the exact dot product, in squared raw units, so it does not overflow as a product of Fixeds would.
constexpr std::int64_t dot(Vec2 a, Vec2 b) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(a.x.wide() * b.x.wide(), a.y.wide() * b.y.wide(), &sum))
        throw std::overflow_error{"starwake::dot: the square of (-32768, -32768) does not fit"};
    return sum;
}

/// Returns the exact cross product, in squared raw units. It is positive if `b` points clockwise of `a`.
constexpr std::int64_t cross(Vec2 a, Vec2 b) {
    return a.x.wide() * b.y.wide() - a.y.wide() * b.x.wide();
}

/// Returns the largest whole number whose square is at most `value`.
inline std::uint32_t square_root(std::uint64_t value) {
    // Floating point comes within one of the root, and whole numbers settle it.
    const auto guess =
        static_cast<std::int64_t>(std::sqrt(2 * static_cast<double>(static_cast<std::int64_t>(value / 2))));
    const std::uint64_t root = std::min<std::int64_t>(guess, 0xFFFFFFFE);
    return static_cast<std::uint32_t>(root + std::uint64_t{(root + 1) * (root + 1) <= value} -
                                      std::uint64_t{root * root > value});
}

/// Returns the length, rounded down.
inline Fixed length(Vec2 v) {
    return Fixed::from_wide(square_root(length_squared(v)));
}

namespace detail {

inline Vec2 unit_vector_in_integers(std::int64_t x, std::int64_t y) {
    std::uint64_t across = std::abs(x), along = std::abs(y);
    if ((across | along) == 0) return {};
    // Scaling the larger part to 31 bits keeps the precision of a tiny vector, and the square of a huge one.
    const int spare = std::countl_zero(across | along);
    across = across << spare >> 33;
    along = along << spare >> 33;
    const std::uint64_t scale = (std::uint64_t{1} << 62) / square_root(across * across + along * along);
    const auto part = [&](std::uint64_t size, std::int64_t original) {
        const auto rounded = static_cast<std::int32_t>((size * scale + (std::uint64_t{1} << 45)) >> 46);
        return Fixed::from_raw(original < 0 ? -rounded : rounded);
    };
    return {part(across, x), part(along, y)};
}

/// Gives what unit_vector_in_integers() does. Before rounding, that is within 2^-13 of the true number of raw
/// units, so floating point agrees with it unless a part is nearer than that to a half.
inline Vec2 unit_vector(std::int64_t x, std::int64_t y) {
    if ((x | y) == 0) return {};
    constexpr int spare_bits = 11, half = 1 << (spare_bits - 1);
    const auto across = static_cast<double>(x), along = static_cast<double>(y);
    const double scale = (Fixed::one << spare_bits) / std::sqrt(across * across + along * along);
    const int fine_x = static_cast<int>(across * scale) + half,
              fine_y = static_cast<int>(along * scale) + half;
    const auto is_in_doubt = [](int fine) { return ((fine + 1) & (2 * half - 1)) < 3; };
    if (is_in_doubt(fine_x) || is_in_doubt(fine_y)) [[unlikely]]
        return unit_vector_in_integers(x, y);
    return {Fixed::from_raw(fine_x >> spare_bits), Fixed::from_raw(fine_y >> spare_bits)};
}

}  // namespace detail

/// Returns the vector of length 1 that points the same way, to the nearest 1/65536; zero for zero.
inline Vec2 normalised(Vec2 v) {
    return detail::unit_vector(v.x.wide(), v.y.wide());
}

/// Returns how far `v` goes along a vector of length 1, to the nearest 1/65536.
Fixed component(Vec2 v, Vec2 unit);

/// Returns `v` mirrored in a surface, to the nearest 1/65536. The normal may have any length, so one that was
/// rounded does not change the speed.
Vec2 reflected(Vec2 v, Vec2 normal);

}  // namespace starwake
