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

inline int sign_of(Int128 value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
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
    friend Estimate operator/(Estimate a, Estimate b) {
        const double inverse = 1 / b.value, quotient = a.value * inverse;
        return {quotient, (a.size + std::abs(quotient) * b.size) * std::abs(inverse)};
    }
    friend Estimate abs(Estimate a) { return {std::abs(a.value), a.size}; }
    friend Estimate root_of(Estimate a) {
        const double root = std::sqrt(std::abs(a.value));
        return {root, a.size / root};
    }

    /// The true value is nearer than this. It allows for 128 roundings, over twice what any formula here has.
    double error() const { return size * 0x1p-46; }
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

/// Has the sign of a + b * sqrt(c), since squaring keeps the order of numbers if it keeps their signs.
template <class Number>
Number plus_root_squared(Number a, Number b, Number c) {
    return a * abs(a) + b * abs(b) * c;
}

/// This takes longer, but keeps its precision where `a` is what is left of much cancelling. `c` is a sum of
/// squares.
inline Estimate plus_root(Estimate a, Estimate b, Estimate c) {
    const double root = std::sqrt(c.value);
    return a + b * Estimate{root, root};
}

inline Int256 plus_root(Int256 a, Int256 b, Int256 c) {
    return plus_root_squared(a, b, c);
}

template <class Polynomial>
[[gnu::noinline]] int exact_sign(Polynomial polynomial) {
    return polynomial(As<Int256>{}).sign();
}

/// Returns -1, 0 or 1. `polynomial` is given a function that turns its whole numbers into the type to use.
template <class Polynomial>
int sign(Polynomial polynomial) {
    const Estimate estimate = polynomial(As<Estimate>{});
    if (std::abs(estimate.value) > estimate.error()) [[likely]]
        return 1 - 2 * static_cast<int>(std::signbit(estimate.value));
    return exact_sign(polynomial);
}

/// Chooses with no branch, for a condition that could not be predicted.
template <std::integral Whole>
Whole either(bool condition, Whole if_true, Whole if_false) {
    return if_false ^ ((if_true ^ if_false) & (Whole{0} - condition));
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
