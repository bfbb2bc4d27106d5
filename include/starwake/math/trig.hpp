#pragma once
// This file holds trigonometry in integers, so that every machine gets the same bits. Results are within a
// millionth of the true ones, exact on the axes, and mirrored for mirrored arguments.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include <starwake/math/angle.hpp>
#include <starwake/math/vec2.hpp>

namespace starwake {

/// This is what sine() and cosine() return for 1.
inline constexpr std::int32_t trig_one = 1 << 30;

namespace detail {

inline constexpr int table_bits = 10;
inline constexpr int table_steps = 1 << table_bits;
inline constexpr int argument_bits = 30;

/// A Table holds samples of a rising function on [0, 1], with one spare so that interpolating at 1 stays
/// inside.
using Table = std::array<std::int32_t, table_steps + 2>;

/// This table covers a quarter turn.
extern const Table sines;

/// `argument` runs from 0 to 2^30.
inline std::int32_t interpolate(const Table& table, std::uint32_t argument) {
    constexpr int rest_bits = argument_bits - table_bits;
    const std::uint32_t index = argument >> rest_bits;
    const std::int64_t rest = argument & ((1U << rest_bits) - 1);
    return table[index] + static_cast<std::int32_t>(((table[index + 1] - table[index]) * rest) >> rest_bits);
}

inline std::int32_t size_of_sine(Angle angle) {
    const std::uint32_t in_half = angle.raw() % half_turn.raw();
    return interpolate(sines, std::min(in_half, half_turn.raw() - in_half));
}

/// The product is rounded toward zero. The sign is applied last, which keeps it off the critical path.
inline Fixed times_sine(Fixed value, Angle angle) {
    static_assert(trig_one == 1 << argument_bits);
    const std::int64_t size = (std::abs(value.wide()) * size_of_sine(angle)) >> argument_bits;
    const std::int64_t flip = (value.raw() ^ angle.signed_raw()) >> 31;
    return Fixed::from_wide((size ^ flip) - flip);
}

}  // namespace detail

std::int32_t sine(Angle angle);

inline std::int32_t cosine(Angle angle) {
    return sine(angle + quarter_turn);
}

/// Returns the vector of this length that points in this direction.
inline Vec2 polar(Angle direction, Fixed distance) {
    return {detail::times_sine(distance, direction), detail::times_sine(distance, direction - quarter_turn)};
}

/// Returns `v` turned clockwise on the screen.
Vec2 rotated(Vec2 v, Angle turn);

/// Returns the direction in which `v` points; down for the zero vector.
Angle direction_of(Vec2 v);

}  // namespace starwake
