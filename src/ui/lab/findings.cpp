#include <starwake/ui/lab/findings.hpp>

namespace starwake::ui::lab {
namespace {

template <class Still>
Findings examine_circle(Circle moving, Vec2 motion, Still still) {
    Findings found{.touches = touches(moving, still), .contact = first_touch(moving, motion, still)};
    if constexpr (!std::same_as<Still, Circle>) found.closest = closest_point(still, moving.centre);
    if constexpr (!std::same_as<Still, RotatedBox>) found.depth = penetration_depth(moving, still);
    return found;
}

}  // namespace

Findings examine(const Scene& scene) {
    const Box moving = scene.moving;
    const Vec2 motion = scene.motion;
    switch (scene.pairing) {
        case Pairing::circle_box:
            return examine_circle(scene.moving_circle(), motion, scene.still);
        case Pairing::circle_circle:
            return examine_circle(scene.moving_circle(), motion, scene.still_circle());
        case Pairing::circle_rotated:
            return examine_circle(scene.moving_circle(), motion, scene.still_turned());
        case Pairing::box_walls:
            return {.overlaps = overlaps(moving, scene.walls, scene.solid),
                    .contact = first_contact(moving, motion, scene.walls, scene.solid),
                    .slid = slide(moving, motion, scene.walls, scene.solid)};
        case Pairing::box_box:
            break;
    }
    return {.overlaps = overlaps(moving, scene.still),
            .touches = touches(moving, scene.still),
            .closest = closest_point(scene.still, moving.centre),
            .way_out = penetration(moving, scene.still),
            .contact = first_overlap(moving, motion, scene.still),
            .graze = first_touch(moving, motion, scene.still)};
}

}  // namespace starwake::ui::lab
