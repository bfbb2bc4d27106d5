#pragma once

#include <algorithm>
#include <cstdint>
#include <tuple>

#include <starwake/math/angle.hpp>
#include <starwake/math/fixed.hpp>

namespace starwake::pattern {

/// A Number is the value of a pattern's expression: an IEEE 754 double, computed in integers.
///
/// Published patterns cut waits and counts from doubles, so only the same rounding fires the same bullets,
/// and only integers give it under every compiler flag. Nothing traps: a result too large is the largest
/// number, one too small is 0, and so is a quotient or remainder by 0.
class Number {
public:
    constexpr Number() = default;
    explicit Number(Fixed value);

    /// The bits must be those of a finite double.
    static constexpr Number from_bits(std::uint64_t bits) {
        Number number;
        number.bits_ = bits;
        return number;
    }

    /// Gives mantissa * 2^exponent, rounded to nearest.
    static Number scaled(std::int64_t mantissa, int exponent = 0);

    constexpr std::uint64_t bits() const { return bits_; }

    constexpr bool negative() const { return (bits_ >> 63U) != 0; }

    /// Cuts off the fraction, and clamps to 2^30 either way.
    std::int32_t whole() const { return signed_as_this(std::min<std::int64_t>(magnitude(0), 1 << 30)); }

    /// Rounds to nearest, and clamps to 8192 either way.
    Fixed fixed() const {
        const std::int64_t rounded = (magnitude(Fixed::fraction_bits + 1) + 1) >> 1;
        return Fixed::from_raw(signed_as_this(std::min<std::int64_t>(rounded, 8192 * Fixed::one)));
    }

    /// Reads the number as degrees.
    Angle angle() const {
        std::int64_t degrees = magnitude(32);
        if (degrees == saturated) degrees = (*this % scaled(360)).magnitude(32);
        return Angle::from_raw(signed_as_this(static_cast<std::uint64_t>(degrees + 180) / 360));
    }

    friend Number operator-(Number a) {
        return from_bits(a.bits_ == 0 ? 0 : a.bits_ ^ std::uint64_t{1} << 63U);
    }
    friend Number operator+(Number a, Number b);
    friend Number operator-(Number a, Number b) { return a + -b; }
    friend Number operator*(Number a, Number b);
    friend Number operator/(Number a, Number b);
    /// The remainder has the sign of `a`.
    friend Number operator%(Number a, Number b);
    friend constexpr bool operator==(Number, Number) = default;

    auto fields() const { return std::tie(bits_); }

private:
    static constexpr std::int64_t saturated = std::int64_t{1} << 62;

    /// Gives the absolute value times 2^bits, truncated, and at most `saturated`.
    std::int64_t magnitude(int bits) const {
        const int shift = 1023 + 63 - bits - static_cast<int>(bits_ >> 52U & 0x7FFU);
        const std::uint64_t mantissa = bits_ << 11U | std::uint64_t{1} << 63U;
        return shift < 2 ? saturated : shift > 63 ? 0 : static_cast<std::int64_t>(mantissa >> shift);
    }

    std::int32_t signed_as_this(std::int64_t size) const {
        return static_cast<std::int32_t>(negative() ? -size : size);
    }

    std::uint64_t bits_ = 0;
};

}  // namespace starwake::pattern
