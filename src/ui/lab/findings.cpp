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

Findings examine(const Experiment& experiment) {
    const Box moving = experiment.moving;
    const Vec2 motion = experiment.motion;
    switch (experiment.pairing) {
        case Pairing::circle_box:
            return examine_circle(experiment.moving_circle(), motion, experiment.still);
        case Pairing::circle_circle:
            return examine_circle(experiment.moving_circle(), motion, experiment.still_circle());
        case Pairing::circle_rotated:
            return examine_circle(experiment.moving_circle(), motion, experiment.still_turned());
        case Pairing::box_walls:
            return {.overlaps = overlaps(moving, experiment.walls, experiment.solid),
                    .contact = first_contact(moving, motion, experiment.walls, experiment.solid),
                    .slid = slide(moving, motion, experiment.walls, experiment.solid)};
        case Pairing::box_box:
            break;
    }
    return {.overlaps = overlaps(moving, experiment.still),
            .touches = touches(moving, experiment.still),
            .closest = closest_point(experiment.still, moving.centre),
            .way_out = penetration(moving, experiment.still),
            .contact = first_overlap(moving, motion, experiment.still),
            .graze = first_touch(moving, motion, experiment.still)};
}

}  // namespace starwake::ui::lab
