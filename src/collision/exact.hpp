#pragma once
// This file decides the sign of a polynomial in whole numbers, exactly. Floating point gives the answer when
// the value is far beyond any error of rounding, and 256-bit integers when it is not.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include <starwake/math/vec2.hpp>

namespace starwake::detail {

__extension__ using Int128 = __int128;
__extension__ using Uint128 = unsigned __int128;

/// A WideVec is in raw units, and holds sums and differences of Vec2s.
struct WideVec {
    std::int64_t x, y;

    friend constexpr WideVec operator-(WideVec a) { return {-a.x, -a.y}; }
    friend constexpr WideVec operator+(WideVec a, WideVec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr WideVec operator-(WideVec a, WideVec b) { return {a.x - b.x, a.y - b.y}; }
};

constexpr WideVec widened(Vec2 v) {
    return {v.x.wide(), v.y.wide()};
}

constexpr Vec2 narrowed(WideVec v) {
    return {Fixed::from_wide(v.x), Fixed::from_wide(v.y)};
}

/// `as` turns a whole number into the type in which to compute.
template <class As>
auto dot(As as, WideVec a, WideVec b) {
    return as(a.x) * as(b.x) + as(a.y) * as(b.y);
}

template <class As>
auto cross(As as, WideVec a, WideVec b) {
    return as(a.x) * as(b.y) - as(a.y) * as(b.x);
}

template <class Number>
struct As {
    constexpr Number operator()(std::int64_t whole) const { return static_cast<Number>(whole); }
};

inline Int128 dot(WideVec a, WideVec b) {
    return dot(As<Int128>{}, a, b);
}

inline Int128 cross(WideVec a, WideVec b) {
    return cross(As<Int128>{}, a, b);
}

/// An Estimate keeps, beside its value, what that would be if nothing had cancelled. Its error is a small
/// share of that size.
struct Estimate {
    double value, size;

    explicit Estimate(std::int64_t whole) : value{static_cast<double>(whole)}, size{std::abs(value)} {}
    Estimate(double estimate, double bound) : value{estimate}, size{bound} {}

    friend Estimate operator+(Estimate a, Estimate b) { return {a.value + b.value, a.size + b.size}; }
    friend Estimate operator-(Estimate a, Estimate b) { return {a.value - b.value, a.size + b.size}; }
    friend Estimate operator*(Estimate a, Estimate b) { return {a.value * b.value, a.size * b.size}; }
    friend Estimate abs(Estimate a) { return {std::abs(a.value), a.size}; }
};

/// An Int256 is in two's complement. No polynomial here comes within 40 bits of filling it.
struct Int256 {
    Uint128 high, low;

    explicit Int256(std::int64_t whole)
        : high{static_cast<Uint128>(Int128{whole} >> 127)}, low{static_cast<Uint128>(Int128{whole})} {}
    Int256(Uint128 upper, Uint128 lower) : high{upper}, low{lower} {}

    int sign() const { return (high >> 127) != 0 ? -1 : static_cast<int>((high | low) != 0); }

    friend Int256 operator+(Int256 a, Int256 b) {
        return {a.high + b.high + static_cast<Uint128>(a.low + b.low < a.low), a.low + b.low};
    }
    friend Int256 operator-(Int256 a, Int256 b) {
        return {a.high - b.high - static_cast<Uint128>(a.low < b.low), a.low - b.low};
    }
    friend Int256 operator*(Int256 a, Int256 b) {
        constexpr Uint128 word = ~std::uint64_t{0};
        const Uint128 first = (a.low >> 64) * (b.low & word) + ((a.low & word) * (b.low & word) >> 64);
        const Uint128 second = (a.low & word) * (b.low >> 64) + (first & word);
        const Uint128 carry = (a.low >> 64) * (b.low >> 64) + (first >> 64) + (second >> 64);
        return {a.high * b.low + a.low * b.high + carry, a.low * b.low};
    }
    friend Int256 abs(Int256 a) { return a.sign() == -1 ? Int256{0} - a : a; }
};

template <class Number>
Number squared(Number a) {
    return a * a;
}

/// Squaring in this way keeps order, so it takes the root out of a comparison.
template <class Number>
Number signed_square(Number a) {
    return a * abs(a);
}

/// Has the sign of a + b * sqrt(c).
template <class Number>
Number plus_root(Number a, Number b, Number c) {
    return signed_square(a) + signed_square(b) * c;
}

template <class Polynomial>
[[gnu::noinline, gnu::cold]] int exact_sign(Polynomial polynomial) {
    return polynomial(As<Int256>{}).sign();
}

/// Returns -1, 0 or 1. `polynomial` is given a function that turns its whole numbers into the type to use.
template <class Polynomial>
int sign(Polynomial polynomial) {
    // This allows for 128 roundings, which is over twice what the deepest polynomial has.
    constexpr double error = 0x1p-46;
    const Estimate estimate = polynomial(As<Estimate>{});
    if (std::abs(estimate.value) > estimate.size * error) [[likely]]
        return 1 - 2 * static_cast<int>(std::signbit(estimate.value));
    return exact_sign(polynomial);
}

/// Returns the last number from `low` to `high` for which `holds`, or `low - 1`. Once false, `holds` stays
/// so. The guess decides only how long this takes.
template <class Holds>
std::int64_t last_holding(std::int64_t low, std::int64_t high, double guess, Holds holds) {
    const double bounded = std::min(static_cast<double>(high), std::max(static_cast<double>(low), guess));
    auto probe = static_cast<std::int64_t>(bounded);
    for (int tries = 1; low <= high; ++tries) {
        const bool held = holds(probe);
        (held ? low : high) = held ? probe + 1 : probe - 1;
        probe = tries > 3 ? low + (high - low) / 2 : std::min(std::max(probe, low), high);
    }
    return high;
}

}  // namespace starwake::detail
