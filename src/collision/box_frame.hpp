#pragma once
// A rotated box is upright, and centred on the origin, in its own frame. A point that is far from it may lie
// beyond Fixed's range there.

#include <starwake/collision/shapes.hpp>
#include <starwake/math/trig.hpp>

#include "exact.hpp"

namespace starwake::detail {

/// This rounds as rotated() does.
inline WideVec turned(WideVec v, Angle turn) {
    const WideVec unit{cosine(turn), sine(turn)};
    return {static_cast<std::int64_t>(dot(v, {unit.x, -unit.y}) / trig_one),
            static_cast<std::int64_t>(dot(v, {unit.y, unit.x}) / trig_one)};
}

inline WideVec seen_from(RotatedBox box, WideVec point) {
    return turned(point - widened(box.box.centre), -box.angle);
}

}  // namespace starwake::detail
