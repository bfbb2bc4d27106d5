#pragma once

#include <cstdint>

#include <starwake/math/fixed.hpp>

namespace starwake {

/// An Angle is a direction, clockwise from up, or a turn. A full circle is 2^32 raw units, and arithmetic
/// wraps.
class Angle {
public:
    constexpr Angle() = default;

    static constexpr Angle from_raw(std::uint32_t raw) {
        Angle angle;
        angle.raw_ = raw;
        return angle;
    }

    static constexpr Angle degrees(Fixed amount) {
        return from_raw(static_cast<std::uint32_t>(amount.wide() * Fixed::one / 360));
    }

    constexpr std::uint32_t raw() const { return raw_; }

    /// Returns the angle as the shorter turn, which is negative if it is anticlockwise.
    constexpr std::int32_t signed_raw() const { return static_cast<std::int32_t>(raw_); }

    friend constexpr bool operator==(Angle, Angle) = default;

    friend constexpr Angle operator-(Angle a) { return from_raw(0U - a.raw_); }
    friend constexpr Angle operator+(Angle a, Angle b) { return from_raw(a.raw_ + b.raw_); }
    friend constexpr Angle operator-(Angle a, Angle b) { return from_raw(a.raw_ - b.raw_); }
    friend constexpr Angle operator*(Angle a, std::int32_t times) {
        return from_raw(a.raw_ * static_cast<std::uint32_t>(times));
    }

    constexpr Angle& operator+=(Angle other) { return *this = *this + other; }

private:
    std::uint32_t raw_ = 0;
};

inline constexpr Angle quarter_turn = Angle::degrees(90);
inline constexpr Angle half_turn = Angle::degrees(180);

/// Returns `from`, turned the short way toward `to` by at most `limit`, which is at most half a turn.
constexpr Angle turn_toward(Angle from, Angle to, Angle limit) {
    const std::int64_t wanted = (to - from).signed_raw();
    const std::int64_t most = limit.raw();
    if (wanted > most) return from + limit;
    if (wanted < -most) return from - limit;
    return to;
}

}  // namespace starwake
