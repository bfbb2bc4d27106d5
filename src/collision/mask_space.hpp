#pragma once
// From raw 16.16 coordinates to a mask's pixels.

#include <algorithm>
#include <cstdint>

#include <starwake/collision/walls.hpp>

namespace starwake::detail {

/// The pixels from `begin` up to but not including `end`.
struct PixelRange {
    int begin, end;

    int size() const { return std::max(end - begin, 0); }
    PixelRange within(int size) const { return {std::clamp(begin, 0, size), std::clamp(end, 0, size)}; }
};

inline int floor_pixel(std::int64_t raw) {
    return static_cast<int>(raw >> Fixed::fraction_bits);
}

inline int ceil_pixel(std::int64_t raw) {
    return floor_pixel(raw + Fixed::one - 1);
}

/// The pixels that the stretch from `low` to `high` overlaps.
inline PixelRange pixels_over(std::int64_t low, std::int64_t high) {
    return {floor_pixel(low), ceil_pixel(high)};
}

/// The half size with which a box meets walls.
inline std::int64_t wall_reach(Fixed half_size) {
    return std::max<std::int64_t>(half_size.wide(), 1);
}

/// From 0 to below `period`.
inline int wrapped(int value, int period) {
    if (static_cast<unsigned>(value) < static_cast<unsigned>(period)) return value;
    const int rest = value % period;
    return rest < 0 ? rest + period : rest;
}

inline bool has_pixels(const WallMask* mask) {
    return mask != nullptr && mask->height() != 0;
}

/// The y of the mask's top edge, or of one that gives the same walls and is near enough for pixels to fit an
/// int. The walls have pixels.
inline std::int64_t near_top(Walls walls) {
    if (walls.repeats) return walls.top % (std::int64_t{walls.mask->height()} * Fixed::one);
    constexpr std::int64_t out_of_reach = std::int64_t{4} * WallMask::max_height * Fixed::one;
    return std::clamp(walls.top, -out_of_reach, out_of_reach);
}

}  // namespace starwake::detail
