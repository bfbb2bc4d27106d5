// This file slides a box along walls without snagging on the steps of a slope.

#include <starwake/collision/walls.hpp>

namespace starwake {
namespace {

/// Spends `distance` along one axis on climbing steps, and says whether it got anywhere.
bool ride_steps(Box& box, Fixed Vec2::*axis, Fixed distance, Walls walls, Solid solid) {
    const Vec2 start = box.centre;
    const Vec2 aside = axis == &Vec2::x ? Vec2{0, 1} : Vec2{1, 0};
    for (const Vec2 step : {-aside, aside}) {
        for (Fixed left = abs(distance); left > 0;) {
            Vec2 onward;
            onward.*axis = std::clamp(distance, -left, left);
            const Vec2 beside = slide(box, step, walls, solid).centre;
            const Vec2 ahead = slide({beside, box.half_size}, onward, walls, solid).centre;
            if (ahead == beside) break;
            box.centre = ahead;
            left -= abs((ahead - beside).*axis) + 1;
        }
        if (box.centre != start) return true;
    }
    return false;
}

}  // namespace

Slide glide(Box moving, Vec2 motion, Walls walls, Solid solid) {
    const Slide slid = slide(moving, motion, walls, solid);
    if (!slid.sides.any()) return slid;
    const Vec2 lost = moving.centre + motion - slid.centre;
    moving.centre = slid.centre;
    if (!ride_steps(moving, &Vec2::y, lost.y, walls, solid))
        ride_steps(moving, &Vec2::x, lost.x, walls, solid);
    return {moving.centre, slid.sides};
}

}  // namespace starwake
