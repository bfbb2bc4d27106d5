// This file slides a box along walls without snagging on the steps of a slope.

#include <starwake/collision/walls.hpp>

namespace starwake {
namespace {

/// This is the disc that a glide stays in.
struct GlideRange {
    Vec2 centre;
    std::uint64_t radius_squared;

    /// Returns how far a move along one axis gets, from a point of the disc toward `to`.
    Vec2 limited(Vec2 to, Fixed Vec2::*axis) const {
        Vec2 across = to - centre;
        across.*axis = 0;
        const std::int64_t half_chord = square_root(radius_squared - length_squared(across));
        const std::int64_t middle = (centre.*axis).wide();
        to.*axis = Fixed::from_wide(std::clamp((to.*axis).wide(), middle - half_chord, middle + half_chord));
        return to;
    }
};

/// Spends `distance` along one axis on climbing steps, and says whether it got anywhere.
bool ride_steps(Box& box, Fixed Vec2::*axis, Fixed distance, GlideRange range, Walls walls, Solid solid) {
    const Vec2 start = box.centre;
    Fixed Vec2::*const other_axis = axis == &Vec2::x ? &Vec2::y : &Vec2::x;
    for (const int way : {-1, 1}) {
        for (Fixed left = abs(distance); left > 0;) {
            Vec2 aside, onward;
            aside.*other_axis = way;
            onward.*axis = std::clamp(distance, -left, left);
            const Vec2 beside = slide(box, aside, walls, solid).centre;
            const Vec2 ahead = slide({beside, box.half_size}, onward, walls, solid).centre;
            if (ahead == beside) break;
            box.centre = range.limited(beside, other_axis);
            if (box.centre == beside) box.centre = range.limited(ahead, axis);
            if (box.centre != ahead) break;
            left -= abs((ahead - beside).*axis) + 1;
        }
        if (box.centre != start) return true;
    }
    return false;
}

}  // namespace

Slide detail::glide_within(std::uint64_t range_squared, Box moving, Vec2 motion, Walls walls, Solid solid) {
    const Slide slid = slide(moving, motion, walls, solid);
    if (!slid.sides.any()) return slid;
    const GlideRange range{moving.centre, range_squared};
    const Vec2 lost = moving.centre + motion - slid.centre;
    moving.centre = slid.centre;
    if (!ride_steps(moving, &Vec2::y, lost.y, range, walls, solid))
        ride_steps(moving, &Vec2::x, lost.x, range, walls, solid);
    return {moving.centre, slid.sides};
}

Slide glide(Box moving, Vec2 motion, Walls walls, Solid solid) {
    return detail::glide_within(length_squared(motion), moving, motion, walls, solid);
}

}  // namespace starwake
