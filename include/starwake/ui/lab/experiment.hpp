#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <starwake/collision.hpp>

namespace starwake::ui::lab {

/// This is what moves against what.
enum class Pairing : std::uint8_t { box_box, circle_box, circle_circle, circle_rotated, box_walls };
inline constexpr int pairing_count = 5;

/// These are the points by which an experiment is changed.
enum class Handle : std::uint8_t {
    moving_position,
    moving_size,
    motion,
    still_position,
    still_size,
    still_angle
};

/// An Experiment is two shapes and a motion to try. A circle is kept as its bounds.
struct Experiment {
    Pairing pairing = Pairing::box_box;
    Box moving;
    Vec2 motion;
    Box still;
    int degrees = 0;
    Walls walls;
    Solid solid = Solid::rock_and_fence;

    bool moving_is_round() const { return pairing != Pairing::box_box && pairing != Pairing::box_walls; }
    bool still_is_round() const { return pairing == Pairing::circle_circle; }
    Circle moving_circle() const { return {moving.centre, moving.half_size.x}; }
    Circle still_circle() const { return {still.centre, still.half_size.x}; }
    RotatedBox still_turned() const { return {still, Angle::degrees(degrees)}; }
};

/// No number of an experiment is dragged past this, so no sum of them overflows.
inline constexpr Fixed coordinate_limit = 4096;

/// Returns an experiment in which there is a contact to look at.
Experiment opening_experiment(Pairing pairing, Walls walls);

/// Returns a field-sized cave with rock, a fence and a wall one pixel thin.
WallMask sample_walls();

std::vector<Handle> handles_of(const Experiment& experiment);
Vec2 position_of(const Experiment& experiment, Handle handle);

/// Brings the handle as near to `position` as it can go, making the numbers that it sets multiples of `step`.
void drag(Experiment& experiment, Handle handle, Vec2 position, Fixed step);

/// Adds `change` to the numbers that the handle sets; an angle turns by a degree.
void nudge(Experiment& experiment, Handle handle, Vec2 change);

}  // namespace starwake::ui::lab
