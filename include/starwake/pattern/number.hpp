#pragma once

#include <cstdint>
#include <tuple>

#include <starwake/math/angle.hpp>
#include <starwake/math/fixed.hpp>

namespace starwake::pattern {

/// The value of a pattern's expression: an IEEE 754 double, computed in integers.
///
/// Published patterns cut waits and counts from doubles, so only the same rounding fires the same bullets,
/// and only integers give it under every compiler flag. Nothing traps: a result too large is the largest
/// number, one too small is 0, and so is a quotient or remainder by 0.
class Number {
public:
    constexpr Number() = default;
    explicit Number(Fixed value);

    /// From the bits of a finite double.
    static constexpr Number from_bits(std::uint64_t bits) {
        Number number;
        number.bits_ = bits;
        return number;
    }

    /// mantissa * 2^exponent, rounded to nearest.
    static Number scaled(std::int64_t mantissa, int exponent = 0);

    constexpr std::uint64_t bits() const { return bits_; }

    constexpr bool negative() const { return (bits_ >> 63U) != 0; }

    /// With the fraction cut off; at most 2^30 either way.
    std::int32_t whole() const;
    /// Rounded to nearest; at most 8192 either way.
    Fixed fixed() const;
    /// Read as degrees.
    Angle angle() const;

    friend Number operator-(Number a);
    friend Number operator+(Number a, Number b);
    friend Number operator-(Number a, Number b) { return a + -b; }
    friend Number operator*(Number a, Number b);
    friend Number operator/(Number a, Number b);
    /// With the sign of `a`.
    friend Number operator%(Number a, Number b);
    friend constexpr bool operator==(Number, Number) = default;

    auto fields() const { return std::tie(bits_); }

private:
    std::uint64_t bits_ = 0;
};

}  // namespace starwake::pattern
