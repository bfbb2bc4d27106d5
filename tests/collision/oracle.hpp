#pragma once
// This file holds the right answers, by slow methods that the library does not use, in rationals of any size.

#include <optional>

#include <starwake/collision.hpp>

namespace starwake::oracle {

/// Tries every moment at which two edges line up, and the stretches between them.
std::optional<Contact> box_contact(Box moving, Vec2 motion, Box still, bool edges_hit);

/// A box with round corners stands for both a box and a circle.
struct Target {
    Box box;
    Fixed rounding;
};

/// Decides from the least distance between the centre's path and the box.
bool hits(Circle moving, Vec2 motion, Target still);

/// Returns whether the first touch comes at `moment` or later, but before the next Moment.
bool first_hits_at(Circle moving, Vec2 motion, Target still, Moment moment);

}  // namespace starwake::oracle
