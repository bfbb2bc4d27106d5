#pragma once
// This file holds the right answers for any two shapes, from the distances between their corners and edges,
// in whole numbers of any size. It knows nothing of Minkowski differences or normals.

#include <vector>

#include <starwake/collision.hpp>

namespace starwake::oracle {

/// A Figure is a shape as it was given: its corners run in either order, and may repeat.
struct Figure {
    Shape shape;
    std::vector<Vec2> corners;  ///< These are measured from `origin`.
    Vec2 origin;
    Fixed radius;
};

Figure figure_of(Box box);
Figure figure_of(Circle circle);
Figure figure_of(Segment segment);
Figure figure_of(Capsule capsule);
Figure figure_of(const std::vector<Vec2>& polygon);

/// The first figure is moved by `offset` in both.
bool touch(const Figure& a, Vec2 offset, const Figure& b);
bool overlap(const Figure& a, Vec2 offset, const Figure& b);

/// Says whether the figures are within this many raw units of each other.
bool are_within(const Figure& a, Vec2 offset, const Figure& b, int units);

bool touch_along(const Figure& moving, Vec2 motion, const Figure& still);
/// The figures must be able to overlap.
bool overlap_along(const Figure& moving, Vec2 motion, const Figure& still);

/// Returns whether the first touch comes at `moment` or later, but before the next Moment.
bool first_touch_at(const Figure& moving, Vec2 motion, const Figure& still, Moment moment);

/// Says whether no place makes the figures overlap.
bool cannot_overlap(const Figure& a, const Figure& b);

}  // namespace starwake::oracle
