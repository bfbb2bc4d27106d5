#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace starwake {

/// This is a 16.16 fixed-point number, usually of pixels: -32768 to just under 32768, in steps of 1/65536.
///
/// Products and quotients round toward zero, so mirrored inputs give mirrored results. A result that does not
/// fit throws std::overflow_error (in a constant expression, it does not compile); nothing wraps.
class Fixed {
public:
    static constexpr int fraction_bits = 16;
    static constexpr std::int32_t one = 1 << fraction_bits;

    constexpr Fixed() = default;

    /// Takes a whole number only: a floating-point argument does not compile, rather than lose its fraction.
    template <std::integral Whole>
    requires(!std::same_as<Whole, bool>) constexpr Fixed(Whole whole) {
        if (!std::in_range<std::int16_t>(whole)) overflow();
        raw_ = static_cast<std::int32_t>(whole) * one;
    }

    static constexpr Fixed from_raw(std::int32_t raw) {
        Fixed value;
        value.raw_ = raw;
        return value;
    }

    /// Takes a raw value that was computed in 64 bits and may not fit.
    static constexpr Fixed from_wide(std::int64_t raw) {
        Fixed value;
        if (__builtin_add_overflow(raw, 0, &value.raw_)) overflow();
        return value;
    }

    static constexpr Fixed ratio(std::int32_t numerator, std::int32_t denominator) {
        return from_raw(numerator) / from_raw(denominator);
    }

    constexpr std::int32_t raw() const { return raw_; }
    constexpr std::int64_t wide() const { return raw_; }
    constexpr std::int32_t floor() const { return raw_ >> fraction_bits; }
    constexpr std::int32_t ceil() const {
        return static_cast<std::int32_t>((wide() + one - 1) >> fraction_bits);
    }

    friend constexpr auto operator<=>(Fixed, Fixed) = default;

    friend constexpr Fixed operator+(Fixed a, Fixed b) {
        Fixed sum;
        if (__builtin_add_overflow(a.raw_, b.raw_, &sum.raw_)) overflow();
        return sum;
    }
    friend constexpr Fixed operator-(Fixed a, Fixed b) {
        Fixed difference;
        if (__builtin_sub_overflow(a.raw_, b.raw_, &difference.raw_)) overflow();
        return difference;
    }
    friend constexpr Fixed operator-(Fixed a) { return Fixed{} - a; }
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_wide(a.wide() * b.wide() / one); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        if (b.raw_ == 0) overflow();
        return from_wide(a.wide() * one / b.wide());
    }

    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }

private:
    [[noreturn]] static void overflow() {
        throw std::overflow_error{"starwake::Fixed: outside -32768 to 32768"};
    }

    std::int32_t raw_ = 0;
};

constexpr Fixed abs(Fixed value) {
    return value < 0 ? -value : value;
}

/// Returns value * numerator / denominator with a single rounding, toward zero. The denominator is not zero.
constexpr Fixed scaled(Fixed value, std::int32_t numerator, std::int32_t denominator) {
    return Fixed::from_wide(value.wide() * numerator / denominator);
}

}  // namespace starwake
