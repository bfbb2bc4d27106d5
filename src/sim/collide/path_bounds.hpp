#pragma once

#include <cstdlib>

#include <starwake/collision/shapes.hpp>
#include <starwake/sim/pool.hpp>

namespace starwake::sim {

/// Gives a box that holds something of this half size all along the move that took it to `end`. It is
/// swept_bounds() without the checks for overflow, which cost as much as the rest of a pass; entities stay
/// far inside Fixed's range.
inline Box path_bounds(Vec2 end, Vec2 motion, Vec2 half_size) {
    const auto middle = [](Fixed position, Fixed moved) {
        return Fixed::from_raw(position.raw() - (moved.raw() >> 1));
    };
    const auto reach = [](Fixed half, Fixed moved) {
        return Fixed::from_raw(half.raw() + std::abs(moved.raw() >> 1) + 1);
    };
    return {{middle(end.x, motion.x), middle(end.y, motion.y)},
            {reach(half_size.x, motion.x), reach(half_size.y, motion.y)}};
}

/// This is touches() without the checks for overflow. It is quickest for boxes that are far apart.
inline bool touches_unchecked(const Box& a, const Box& b) {
    const auto along = [&](Fixed Vec2::*axis) {
        const auto reach = static_cast<std::uint32_t>((a.half_size.*axis).raw() + (b.half_size.*axis).raw());
        return static_cast<std::uint32_t>((a.centre.*axis).raw() - (b.centre.*axis).raw()) + reach <=
               2 * reach;
    };
    return along(&Vec2::y) && along(&Vec2::x);
}

/// This is path_bounds() for something round, with enough to spare for the rounding of a rotated box.
inline Circle path_circle(Vec2 end, Vec2 motion, Fixed radius) {
    constexpr std::int32_t spare = Fixed::one / 16;
    const Box path = path_bounds(end, motion, {});
    return {path.centre,
            Fixed::from_raw(radius.raw() + path.half_size.x.raw() + path.half_size.y.raw() + spare)};
}

template <typename Data>
Box path_bounds(const Pool<Data>& pool, Slot slot, Vec2 half_size) {
    return path_bounds(pool.position(slot), pool.motion(slot), half_size);
}

}  // namespace starwake::sim
