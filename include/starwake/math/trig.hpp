#pragma once
// Trigonometry in integers, so that every machine gets the same bits. Results are within a millionth of the
// true ones, exact on the axes, and mirrored for mirrored arguments.

#include <cstdint>

#include <starwake/math/angle.hpp>
#include <starwake/math/vec2.hpp>

namespace starwake {

/// What sine() and cosine() return for 1.
inline constexpr std::int32_t trig_one = 1 << 30;

std::int32_t sine(Angle angle);

inline std::int32_t cosine(Angle angle) {
    return sine(angle + quarter_turn);
}

/// The vector of this length that points in this direction.
Vec2 polar(Angle direction, Fixed distance);

/// `v` turned clockwise on the screen.
Vec2 rotated(Vec2 v, Angle turn);

/// The direction in which `v` points; down for the zero vector.
Angle direction_of(Vec2 v);

}  // namespace starwake
