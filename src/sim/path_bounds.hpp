#pragma once

#include <cstdlib>

#include <starwake/collision/shapes.hpp>
#include <starwake/sim/pool.hpp>

namespace starwake::sim {

/// A box that holds an entity of this half size all along its last move. It is swept_bounds() without the
/// checks for overflow, which cost as much as the rest of a pass; entities stay far inside Fixed's range.
template <typename Data>
Box path_bounds(const Pool<Data>& pool, Slot slot, Vec2 half_size) {
    const Vec2 end = pool.position(slot);
    const Vec2 motion = pool.motion(slot);
    const auto middle = [](Fixed place, Fixed moved) {
        return Fixed::from_raw(place.raw() - (moved.raw() >> 1));
    };
    const auto reach = [](Fixed half, Fixed moved) {
        return Fixed::from_raw(half.raw() + std::abs(moved.raw() >> 1) + 1);
    };
    return {{middle(end.x, motion.x), middle(end.y, motion.y)},
            {reach(half_size.x, motion.x), reach(half_size.y, motion.y)}};
}

}  // namespace starwake::sim
