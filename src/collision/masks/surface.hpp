#pragma once

#include "masks/bands.hpp"

namespace starwake::detail {

/// Returns the normal of what a moving thing touches with this side.
inline Vec2 normal_against(Side side) {
    return {(side == Side::left) - (side == Side::right), (side == Side::top) - (side == Side::bottom)};
}

/// Returns the point of the area's solid pixels that is nearest to `target`. The area has some.
Vec2 nearest_solid_point(Vec2 target, Area area, const MaskView& mask);

}  // namespace starwake::detail
