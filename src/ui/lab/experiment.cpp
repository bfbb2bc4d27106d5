#include <starwake/ui/lab/experiment.hpp>

namespace starwake::ui::lab {
namespace {

auto& figure_with(auto& experiment, Handle handle) {
    return handle.owner == Handle::still ? experiment.still.value() : experiment.moving;
}

Figure box_figure(Vec2 centre, Vec2 half_size) {
    return {Kind::box, {centre}, half_size};
}

}  // namespace

Experiment opening_experiment(Pairing pairing) {
    const Vec2 start{190, 470}, motion{230, -300};
    const Figure ball = figure_of(Kind::circle, start, 36), crate = box_figure({350, 290}, {80, 50});
    switch (pairing) {
        case Pairing::box_box:
            return {pairing, box_figure(start, {44, 30}), motion, crate};
        case Pairing::circle_box:
            return {pairing, ball, {110, -300}, crate};
        case Pairing::circle_circle:
            return {pairing, ball, motion, figure_of(Kind::circle, {370, 300}, 70)};
        case Pairing::circle_rotated:
            return {pairing, ball, motion, Figure{Kind::rotated_box, {{350, 290}}, {16, 120}, 0, 300}};
        case Pairing::shape_walls:
            return {pairing, box_figure({230, 420}, {25, 25}), {190, -340}};
        case Pairing::any_two:
            return {pairing,
                    figure_of(Kind::capsule, {130, 500}, 40),
                    {234, -360},
                    figure_of(Kind::polygon, {370, 290}, 70)};
        case Pairing::ray:
            return {pairing,
                    figure_of(Kind::point, {130, 560}, 0),
                    {410, -230},
                    figure_of(Kind::capsule, {300, 490}, 50)};
        default:
            return {pairing, figure_of(Kind::circle, {440, 350}, 24)};
    }
}

std::vector<Handle> handles_of(const Experiment& experiment) {
    std::vector<Handle> handles;
    for (const Grip grip : grips_of(experiment.moving)) handles.push_back({Handle::moving, grip});
    if (experiment.pairing != Pairing::brush) handles.push_back({Handle::motion});
    if (!experiment.still) return handles;
    for (const Grip grip : grips_of(*experiment.still)) handles.push_back({Handle::still, grip});
    return handles;
}

Vec2 position_of(const Experiment& experiment, Handle handle) {
    if (handle.owner == Handle::motion) return experiment.moving.position() + experiment.motion;
    return position_of(figure_with(experiment, handle), handle.grip);
}

/// Of handles that lie on each other the later wins, so a size or a motion of zero can be pulled out again.
std::optional<Handle> handle_at(const Experiment& experiment, Vec2 point, Fixed reach) {
    std::optional<Handle> nearest;
    std::uint64_t least = length_squared({reach, 0});
    for (const Handle handle : handles_of(experiment)) {
        const std::uint64_t gap = length_squared(position_of(experiment, handle) - point);
        if (gap > least) continue;
        least = gap;
        nearest = handle;
    }
    if (nearest) return nearest;
    const Circle tip{point, reach / 4};
    if (touches(tip, experiment.moving.shape())) return Handle{Handle::moving};
    if (experiment.still && touches(tip, experiment.still->shape())) return Handle{Handle::still};
    return std::nullopt;
}

void drag(Experiment& experiment, Handle handle, Vec2 position, Fixed step) {
    if (handle.owner != Handle::motion)
        return drag(figure_with(experiment, handle), handle.grip, position, step);
    experiment.motion = snapped(position - experiment.moving.position(), step);
}

void nudge(Experiment& experiment, Handle handle, Vec2 change) {
    if (handle.owner != Handle::motion) return nudge(figure_with(experiment, handle), handle.grip, change);
    experiment.motion = snapped(experiment.motion + change);
}

}  // namespace starwake::ui::lab
