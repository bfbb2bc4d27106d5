#pragma once
// These functions convert raw 16.16 coordinates to a mask's pixels.

#include <algorithm>
#include <cstdint>

#include <starwake/collision/pixel_sweep.hpp>
#include <starwake/collision/walls.hpp>

namespace starwake::detail {

/// The result runs from 0 to below `period`.
inline int wrapped(int value, int period) {
    if (static_cast<unsigned>(value) < static_cast<unsigned>(period)) return value;
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

inline bool has_pixels(const WallMask* mask) {
    return mask != nullptr && mask->height() != 0;
}

/// Returns a mask's raw left or top, or one that is as far out of reach but near enough for pixels to fit an
/// int.
inline std::int64_t near_edge(std::int64_t edge) {
    constexpr std::int64_t out_of_reach = std::int64_t{4} * Mask::max_height * Fixed::one;
    return std::clamp(edge, -out_of_reach, out_of_reach);
}

/// Returns the y of the mask's top edge, or of one that gives the same walls and is near enough for pixels to
/// fit an int. The walls have pixels.
inline std::int64_t near_top(Walls walls) {
    if (walls.repeats) return walls.top % (std::int64_t{walls.mask->height()} * Fixed::one);
    return near_edge(walls.top);
}

}  // namespace starwake::detail
