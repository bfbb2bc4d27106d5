#include <starwake/ui/lab/experiment.hpp>

#include <starwake/content/basics.hpp>

namespace starwake::ui::lab {
namespace {

/// This is how far beyond the box's top edge the handle that turns it stands.
constexpr Fixed turning_arm = 28;

Fixed snapped_to(Fixed value, Fixed step) {
    const std::int64_t size = (abs(value).wide() + step.wide() / 2) / step.wide() * step.wide();
    return Fixed::from_wide(value < 0 ? -size : size);
}

Vec2 kept_within(Vec2 v, Fixed low) {
    return {std::clamp(v.x, low, coordinate_limit), std::clamp(v.y, low, coordinate_limit)};
}

Vec2 kept_size(Vec2 half, bool round) {
    return kept_within({half.x, round ? half.x : half.y}, 0);
}

Vec2 size_handle(Box box, bool round, int degrees) {
    return box.centre + rotated({box.half_size.x, round ? 0 : box.half_size.y}, Angle::degrees(degrees));
}

void keep_in_range(Experiment& experiment) {
    for (Vec2* v : {&experiment.moving.centre, &experiment.motion, &experiment.still.centre})
        *v = kept_within(*v, -coordinate_limit);
    experiment.moving.half_size = kept_size(experiment.moving.half_size, experiment.moving_is_round());
    experiment.still.half_size = kept_size(experiment.still.half_size, experiment.still_is_round());
    experiment.degrees = (experiment.degrees + 360) % 360;
}

/// Returns the numbers that a handle other than the angle's sets.
Vec2& numbers_of(Experiment& experiment, Handle handle) {
    switch (handle) {
        case Handle::moving_position:
            return experiment.moving.centre;
        case Handle::moving_size:
            return experiment.moving.half_size;
        case Handle::motion:
            return experiment.motion;
        case Handle::still_position:
            return experiment.still.centre;
        default:
            return experiment.still.half_size;
    }
}

}  // namespace

Experiment opening_experiment(Pairing pairing, Walls walls) {
    Experiment experiment{pairing, {{190, 470}, {36, 36}}, {230, -300}, {{350, 290}, {80, 50}}, 0, walls};
    if (pairing == Pairing::box_box) experiment.moving.half_size = {44, 30};
    if (pairing == Pairing::circle_box) experiment.motion = {110, -300};
    if (pairing == Pairing::circle_circle) experiment.still = {{370, 300}, {70, 70}};
    if (pairing == Pairing::circle_rotated) {
        experiment.still.half_size = {16, 120};
        experiment.degrees = 300;
    }
    if (pairing == Pairing::box_walls) {
        experiment.moving = {{230, 420}, {25, 25}};
        experiment.motion = {190, -340};
    }
    return experiment;
}

WallMask sample_walls() {
    WallMask mask{field_width, field_height};
    const auto wave = [](int y, int period, int size) {
        return polar(Angle::degrees(Fixed::ratio(y * 360, period)), size).x;
    };
    for (int y = 0; y < field_height; ++y) {
        mask.set_span(y, 0, (62 + wave(y, 430, 30) + wave(y, 150, 8)).floor(), Wall::rock);
        mask.set_span(y, (540 + wave(y + 90, 520, 28) + wave(y, 120, 6)).floor(), field_width, Wall::rock);
    }
    for (int y = 130; y < 146; ++y) mask.set_span(y, 220, 480, Wall::fence);
    constexpr int boulder = 44;
    for (int y = -boulder; y <= boulder; ++y) {
        const auto half_chord = static_cast<int>(square_root(boulder * boulder - y * y));
        mask.set_span(560 + y, 400 - half_chord, 400 + half_chord, Wall::rock);
    }
    mask.set_span(610, 150, 290, Wall::rock);
    return mask;
}

std::vector<Handle> handles_of(const Experiment& experiment) {
    std::vector handles{Handle::moving_position, Handle::moving_size, Handle::motion};
    if (experiment.pairing == Pairing::box_walls) return handles;
    handles.push_back(Handle::still_position);
    handles.push_back(Handle::still_size);
    if (experiment.pairing == Pairing::circle_rotated) handles.push_back(Handle::still_angle);
    return handles;
}

Vec2 position_of(const Experiment& experiment, Handle handle) {
    switch (handle) {
        case Handle::moving_position:
            return experiment.moving.centre;
        case Handle::moving_size:
            return size_handle(experiment.moving, experiment.moving_is_round(), 0);
        case Handle::motion:
            return experiment.moving.centre + experiment.motion;
        case Handle::still_position:
            return experiment.still.centre;
        case Handle::still_size:
            return size_handle(experiment.still, experiment.still_is_round(), experiment.degrees);
        case Handle::still_angle:
            break;
    }
    return experiment.still.centre +
           polar(Angle::degrees(experiment.degrees), experiment.still.half_size.y + turning_arm);
}

void drag(Experiment& experiment, Handle handle, Vec2 position, Fixed step) {
    const Vec2 from_moving = position - experiment.moving.centre;
    const Vec2 from_still = position - experiment.still.centre;
    if (handle == Handle::still_angle) {
        experiment.degrees =
            static_cast<int>((direction_of(from_still).raw() * std::uint64_t{720} >> 32U) + 1) / 2;
    } else {
        const auto size_to = [](Vec2 v, bool round) { return Vec2{round ? length(v) : v.x, v.y}; };
        if (handle == Handle::motion) position = from_moving;
        if (handle == Handle::moving_size) position = size_to(from_moving, experiment.moving_is_round());
        if (handle == Handle::still_size) {
            position = size_to(rotated(from_still, -Angle::degrees(experiment.degrees)),
                               experiment.still_is_round());
        }
        numbers_of(experiment, handle) = {snapped_to(position.x, step), snapped_to(position.y, step)};
    }
    keep_in_range(experiment);
}

void nudge(Experiment& experiment, Handle handle, Vec2 change) {
    if (handle == Handle::still_angle) {
        experiment.degrees += change.x + change.y < 0 ? -1 : 1;
    } else {
        numbers_of(experiment, handle) += change;
    }
    keep_in_range(experiment);
}

}  // namespace starwake::ui::lab
