#pragma once

#include <starwake/collision/shapes.hpp>
#include <starwake/math/trig.hpp>

namespace starwake::detail {

/// Returns a point as it is seen from a rotated box, in which view the box is upright and centred on the
/// origin.
inline Vec2 seen_from(RotatedBox box, Vec2 point) {
    return rotated(point - box.box.centre, -box.angle);
}

inline Box upright(RotatedBox box) {
    return {{}, box.box.half_size};
}

}  // namespace starwake::detail
