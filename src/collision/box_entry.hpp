#pragma once
// This file holds the one sweep that the others are built on: a point against a box, with the moment kept as
// a fraction.

#include <cstdint>
#include <cstdlib>
#include <optional>

#include <starwake/collision/detail/entry.hpp>
#include <starwake/collision/sweeps.hpp>

#include "exact.hpp"

namespace starwake::detail {

/// This is one axis of a sweep, in raw units.
struct Axis {
    std::int64_t offset;  ///< This runs from the point to the box's centre.
    std::int64_t extent;  ///< This is the box's half size.
    std::int64_t motion;

    std::int64_t speed() const { return std::abs(motion); }
    std::int64_t ahead() const { return motion < 0 ? -offset : offset; }
    std::int64_t to_enter() const { return ahead() - extent; }
    std::int64_t to_leave() const { return ahead() + extent; }
    std::int64_t depth() const { return extent - std::abs(offset); }
};

inline Axis axis_of(Box moving, Vec2 motion, Box still, Fixed Vec2::*part) {
    return {(still.centre.*part).wide() - (moving.centre.*part).wide(),
            (still.half_size.*part).wide() + (moving.half_size.*part).wide(), (motion.*part).wide()};
}

inline Side shallowest_side(const Axis& x, const Axis& y) {
    return x.depth() < y.depth() ? side_across(x.offset) : side_along(y.offset);
}

inline bool reaches(const Axis& axis, Edge edge) {
    return axis.to_enter() < axis.speed() + edge && axis.to_leave() + edge > 0 && axis.extent + edge > 0;
}

inline bool enters_before_leaving(const Axis& entered, const Axis& left, Edge edge) {
    return Int128{entered.to_enter()} * left.speed() < Int128{left.to_leave()} * entered.speed() + edge;
}

inline std::optional<Entry> box_entry(const Axis& x, const Axis& y, Edge edge) {
    if (!reaches(x, edge) || !reaches(y, edge)) return std::nullopt;
    if (x.to_enter() < edge && y.to_enter() < edge) return Entry{0, 1, shallowest_side(x, y)};
    if (!enters_before_leaving(x, y, edge) || !enters_before_leaving(y, x, edge)) return std::nullopt;
    if (y.motion == 0 || Int128{x.to_enter()} * y.speed() > Int128{y.to_enter()} * x.speed()) {
        // A box that arrives on one axis just as it leaves on the other brushes a corner with its trailing
        // side.
        const bool brushes = y.motion != 0 && !enters_before_leaving(x, y, edge_misses);
        return Entry{x.to_enter(), x.speed(), brushes ? side_along(-y.motion) : side_across(x.motion)};
    }
    return Entry{y.to_enter(), y.speed(), side_along(y.motion)};
}

}  // namespace starwake::detail
