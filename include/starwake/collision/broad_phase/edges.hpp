#pragma once
// This file holds a box as the broad phase keeps it. This is not part of the library's interface.

#include <algorithm>
#include <cstdint>
#include <limits>

#include <starwake/collision/shapes.hpp>

namespace starwake::detail {

/// These are a box's edges in raw units, cut off at the ends of a Fixed's range. Every centre is in that
/// range, so boxes that touch still do when they are cut.
struct Edges {
    static constexpr std::int32_t least = std::numeric_limits<std::int32_t>::min();
    static constexpr std::int32_t most = std::numeric_limits<std::int32_t>::max();

    std::int32_t left, top, right, bottom;

    friend constexpr bool operator==(Edges, Edges) = default;
};

/// Joining this to any edges leaves them as they were.
constexpr Edges no_edges{Edges::most, Edges::most, Edges::least, Edges::least};

inline Edges cut_edges(std::int64_t left, std::int64_t top, std::int64_t right, std::int64_t bottom) {
    const auto low = [](std::int64_t raw) {
        return static_cast<std::int32_t>(std::max<std::int64_t>(raw, Edges::least));
    };
    const auto high = [](std::int64_t raw) {
        return static_cast<std::int32_t>(std::min<std::int64_t>(raw, Edges::most));
    };
    return {low(left), low(top), high(right), high(bottom)};
}

inline Edges edges_of(Box box) {
    require_sizes(box);
    const std::int64_t x = box.centre.x.wide(), y = box.centre.y.wide();
    const std::int64_t half_x = box.half_size.x.wide(), half_y = box.half_size.y.wide();
    return cut_edges(x - half_x, y - half_y, x + half_x, y + half_y);
}

inline std::int64_t gap(std::int64_t from, std::int64_t to) {
    return to - from;
}

inline bool touch(const Edges& a, const Edges& b) {
    return (gap(b.left, a.right) | gap(a.left, b.right) | gap(b.top, a.bottom) | gap(a.top, b.bottom)) >= 0;
}

inline Edges joined(const Edges& a, const Edges& b) {
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right),
            std::max(a.bottom, b.bottom)};
}

inline bool contains(const Edges& outer, const Edges& inner) {
    return (gap(outer.left, inner.left) | gap(inner.right, outer.right) | gap(outer.top, inner.top) |
            gap(inner.bottom, outer.bottom)) >= 0;
}

}  // namespace starwake::detail
