#pragma once

#include <starwake/sim/queries.hpp>

namespace starwake::bots {

struct Goal {
    Vec2 position;
    bool focus = false;  ///< Narrow fire suits the target.
};

/// Gives where a ship would like to be if nothing threatened it: on a pickup, under a target, or low in the
/// middle.
Goal goal_of(const sim::World& world, const Content& content, sim::Slot ship);

}  // namespace starwake::bots
