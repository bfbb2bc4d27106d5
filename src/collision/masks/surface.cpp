// This file finds points and normals on the surface of a mask.

#include "masks/surface.hpp"

#include <limits>

#include <starwake/collision/box_tests.hpp>

#include "masks/spans.hpp"

namespace starwake {

Vec2 detail::nearest_solid_point(Vec2 target, Area area, const MaskView& mask) {
    Vec2 nearest;
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    any_block(mask, clipped(area, mask), [&](const Block& block) {
        for_each_rectangle(block, [&](Area rectangle) {
            const Vec2 point = closest_point(box_of(rectangle, mask), target);
            const std::uint64_t distance = length_squared(point - target);
            if (distance < least) nearest = point;
            least = std::min(least, distance);
        });
        return least == 0;
    });
    return nearest;
}

}  // namespace starwake
