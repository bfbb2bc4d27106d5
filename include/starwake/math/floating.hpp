#pragma once
// These are the only ways between Fixed and floating point, so that a program shows where it leaves exact
// numbers.

#include <cmath>

#include <starwake/math/vec2.hpp>

namespace starwake {

/// The result is exact.
constexpr double to_double(Fixed value) {
    return static_cast<double>(value.raw()) / Fixed::one;
}

/// The result is exact within 256 of zero.
constexpr float to_float(Fixed value) {
    return static_cast<float>(value.raw()) / Fixed::one;
}

/// Returns the nearest Fixed, and at a tie the one further from zero. Throws std::overflow_error if that does
/// not fit, or if the value is not a number.
inline Fixed from_double(double value) {
    constexpr double too_large = 2.0 * Fixed::one;
    return Fixed::from_wide(std::llround((std::abs(value) < too_large ? value : too_large) * Fixed::one));
}

inline Vec2 from_double(double x, double y) {
    return {from_double(x), from_double(y)};
}

}  // namespace starwake
