#pragma once
// The mover takes a body through one tick among shapes and masks. It keeps no state between calls.

#include <cstddef>
#include <optional>
#include <span>
#include <variant>

#include <starwake/collision/mask_queries.hpp>

namespace starwake {

struct Obstacle {
    std::variant<Shape, MaskView> form;  ///< This is where it is as the tick starts.
    Vec2 motion{};                       ///< The caller moves it by this afterwards.
    bool one_way = false;                ///< If set, it stops only a body that lands on it.
};

struct MoveOptions {
    /// Gravity is toward +y, and the caller adds it to the motion. Without it, the view is from above, and
    /// nothing is a floor.
    bool gravity = true;
    /// A body on a floor walks up and down steps of this height. Without gravity, any height but zero lets it
    /// go 1 px aside to pass the steps of a mask.
    Fixed step_height = 1;
    /// This runs from 0 to 85 degrees.
    Angle steepest_floor = Angle::degrees(50);
    /// If this is set, one-way obstacles stop nothing.
    bool drop_through = false;
};

struct Floor {
    std::size_t index = 0;  ///< This says which obstacle it is.
    Vec2 point, normal;

    friend constexpr bool operator==(Floor, Floor) = default;
};

struct Move {
    Vec2 travel;  ///< This includes being carried, pushed and freed.
    Sides sides;  ///< These are the sides of the body that were stopped or pushed.
    std::optional<Floor>
        floor;  ///< This is what it ends standing on; never anything if its motion is upward.
    bool crushed =
        false;  ///< It had no room, and made none of its own motion. Only then can it end overlapping.

    friend constexpr bool operator==(const Move&, const Move&) = default;
};

/// Frees a body that starts overlapping, lets the moving obstacles carry and push it, and then makes as much
/// of `motion` as it can. Throws std::domain_error for a negative step height or a floor outside its range.
Move move_and_slide(const Shape& body, Vec2 motion, std::span<const Obstacle> obstacles,
                    const MoveOptions& options = {});

}  // namespace starwake
