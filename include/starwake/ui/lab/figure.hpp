#pragma once

#include <cstdint>
#include <vector>

#include <starwake/collision.hpp>

namespace starwake::ui::lab {

/// No number of an experiment is dragged past this, so no sum of them overflows.
inline constexpr Fixed coordinate_limit = 4096;

/// The first five are the kinds of Shape, and the first three can paint a mask. A point is where a ray
/// starts.
enum class Kind : std::uint8_t { box, circle, capsule, segment, polygon, rotated_box, point };
inline constexpr int shape_kind_count = 5, brush_kind_count = 3;

std::string_view name_of(Kind kind);

/// A Figure is a shape in the form in which it is edited. Its kind says which numbers count.
struct Figure {
    Kind kind = Kind::box;
    std::vector<Vec2> points;  ///< These are its centre, its ends or its corners.
    Vec2 half_size;
    Fixed radius;
    int degrees = 0;

    /// Returns a point near its middle, a whole number of pixels from its first.
    Vec2 position() const;

    /// The corners of a rotated box are rounded.
    Shape shape() const;
    RotatedBox turned() const { return {{points.front(), half_size}, Angle::degrees(degrees)}; }
};

/// Returns a figure that reaches about `size` from `position`.
Figure figure_of(Kind kind, Vec2 position, Fixed size);

/// A Grip is a point by which a figure is changed.
struct Grip {
    enum Part : std::uint8_t { position, point, half_size, radius, angle };

    Part part = position;
    std::size_t index = 0;  ///< This says which point.

    friend bool operator==(Grip, Grip) = default;
};

std::vector<Grip> grips_of(const Figure& figure);
Vec2 position_of(const Figure& figure, Grip grip);

/// Brings the grip as near to `position` as it can go, making the numbers that it sets multiples of `step`. A
/// corner stays put if it would make a polygon concave.
void drag(Figure& figure, Grip grip, Vec2 position, Fixed step);

/// Adds `change` to the numbers that the grip sets; an angle turns by a degree.
void nudge(Figure& figure, Grip grip, Vec2 change);

/// Returns the nearest multiples of `step` within the limit.
Vec2 snapped(Vec2 v, Fixed step = Fixed::from_raw(1));

}  // namespace starwake::ui::lab
