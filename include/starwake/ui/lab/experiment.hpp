#pragma once

#include <starwake/ui/lab/figure.hpp>

namespace starwake::ui::lab {

/// This is what is tried against what.
enum class Pairing : std::uint8_t {
    box_box,
    circle_box,
    circle_circle,
    circle_rotated,
    shape_walls,
    any_two,
    ray,
    brush
};
inline constexpr int pairing_count = 8;

/// An Experiment is a figure and a motion to try against another figure, the walls, or both.
struct Experiment {
    Pairing pairing = Pairing::box_box;
    Figure moving;
    Vec2 motion;
    std::optional<Figure> still;

    bool uses_walls() const { return !still || pairing == Pairing::ray; }
};

/// Returns an experiment in which there is a contact to look at.
Experiment opening_experiment(Pairing pairing);

/// A Handle is a grip of one of the figures, or the tip of the motion.
struct Handle {
    enum Owner : std::uint8_t { moving, motion, still };

    Owner owner = moving;
    Grip grip;

    friend bool operator==(Handle, Handle) = default;
};

std::vector<Handle> handles_of(const Experiment& experiment);
Vec2 position_of(const Experiment& experiment, Handle handle);

/// Returns the nearest handle within `reach` of a point, or else the position of a figure under it.
std::optional<Handle> handle_at(const Experiment& experiment, Vec2 point, Fixed reach);

// These do for a handle what those of figure.hpp do for a grip.
void drag(Experiment& experiment, Handle handle, Vec2 position, Fixed step);
void nudge(Experiment& experiment, Handle handle, Vec2 change);

}  // namespace starwake::ui::lab
