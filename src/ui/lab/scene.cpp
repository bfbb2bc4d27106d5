#include <starwake/ui/lab/scene.hpp>

#include <starwake/content/basics.hpp>

namespace starwake::ui::lab {
namespace {

/// How far beyond the box's top edge the handle that turns it stands.
constexpr Fixed turning_arm = 28;

Fixed snapped_to(Fixed value, Fixed step) {
    const std::int64_t size = (abs(value).wide() + step.wide() / 2) / step.wide() * step.wide();
    return Fixed::from_wide(value < 0 ? -size : size);
}

Vec2 kept_within(Vec2 v, Fixed low) {
    return {std::clamp(v.x, low, scene_limit), std::clamp(v.y, low, scene_limit)};
}

Vec2 kept_size(Vec2 half, bool round) {
    return kept_within({half.x, round ? half.x : half.y}, 0);
}

Vec2 size_handle(Box box, bool round, int degrees) {
    return box.centre + rotated({box.half_size.x, round ? 0 : box.half_size.y}, Angle::degrees(degrees));
}

void keep_in_range(Scene& scene) {
    for (Vec2* v : {&scene.moving.centre, &scene.motion, &scene.still.centre})
        *v = kept_within(*v, -scene_limit);
    scene.moving.half_size = kept_size(scene.moving.half_size, scene.moving_is_round());
    scene.still.half_size = kept_size(scene.still.half_size, scene.still_is_round());
    scene.degrees = (scene.degrees + 360) % 360;
}

/// The numbers that a handle other than the angle's sets.
Vec2& numbers_of(Scene& scene, Handle handle) {
    switch (handle) {
        case Handle::moving_place:
            return scene.moving.centre;
        case Handle::moving_size:
            return scene.moving.half_size;
        case Handle::motion:
            return scene.motion;
        case Handle::still_place:
            return scene.still.centre;
        default:
            return scene.still.half_size;
    }
}

}  // namespace

Scene opening_scene(Pairing pairing, Walls walls) {
    Scene scene{pairing, {{190, 470}, {36, 36}}, {230, -300}, {{350, 290}, {80, 50}}, 0, walls};
    if (pairing == Pairing::box_box) scene.moving.half_size = {44, 30};
    if (pairing == Pairing::circle_box) scene.motion = {110, -300};
    if (pairing == Pairing::circle_circle) scene.still = {{370, 300}, {70, 70}};
    if (pairing == Pairing::circle_rotated) {
        scene.still.half_size = {16, 120};
        scene.degrees = 300;
    }
    if (pairing == Pairing::box_walls) {
        scene.moving = {{230, 420}, {25, 25}};
        scene.motion = {190, -340};
    }
    return scene;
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
        const auto reach = static_cast<int>(square_root(boulder * boulder - y * y));
        mask.set_span(560 + y, 400 - reach, 400 + reach, Wall::rock);
    }
    mask.set_span(610, 150, 290, Wall::rock);
    return mask;
}

std::vector<Handle> handles_of(const Scene& scene) {
    std::vector handles{Handle::moving_place, Handle::moving_size, Handle::motion};
    if (scene.pairing == Pairing::box_walls) return handles;
    handles.push_back(Handle::still_place);
    handles.push_back(Handle::still_size);
    if (scene.pairing == Pairing::circle_rotated) handles.push_back(Handle::still_angle);
    return handles;
}

Vec2 place_of(const Scene& scene, Handle handle) {
    switch (handle) {
        case Handle::moving_place:
            return scene.moving.centre;
        case Handle::moving_size:
            return size_handle(scene.moving, scene.moving_is_round(), 0);
        case Handle::motion:
            return scene.moving.centre + scene.motion;
        case Handle::still_place:
            return scene.still.centre;
        case Handle::still_size:
            return size_handle(scene.still, scene.still_is_round(), scene.degrees);
        case Handle::still_angle:
            break;
    }
    return scene.still.centre + polar(Angle::degrees(scene.degrees), scene.still.half_size.y + turning_arm);
}

void drag(Scene& scene, Handle handle, Vec2 place, Fixed step) {
    const Vec2 from_moving = place - scene.moving.centre;
    const Vec2 from_still = place - scene.still.centre;
    if (handle == Handle::still_angle) {
        scene.degrees =
            static_cast<int>((direction_of(from_still).raw() * std::uint64_t{720} >> 32U) + 1) / 2;
    } else {
        const auto size_to = [](Vec2 v, bool round) { return Vec2{round ? length(v) : v.x, v.y}; };
        if (handle == Handle::motion) place = from_moving;
        if (handle == Handle::moving_size) place = size_to(from_moving, scene.moving_is_round());
        if (handle == Handle::still_size) {
            place = size_to(rotated(from_still, -Angle::degrees(scene.degrees)), scene.still_is_round());
        }
        numbers_of(scene, handle) = {snapped_to(place.x, step), snapped_to(place.y, step)};
    }
    keep_in_range(scene);
}

void nudge(Scene& scene, Handle handle, Vec2 change) {
    if (handle == Handle::still_angle) {
        scene.degrees += change.x + change.y < 0 ? -1 : 1;
    } else {
        numbers_of(scene, handle) += change;
    }
    keep_in_range(scene);
}

}  // namespace starwake::ui::lab
