#pragma once
// These turn the autopilot's goals and inputs into those of a bot that plays for score.

#include "goal.hpp"

namespace starwake::bots {

/// Gives where to be for score, if `plain` is the place for shooting and collecting: beside bullets and walls
/// while the meter fills, and across the thickest stream while it burns.
Goal greedy_goal(const sim::World& world, const Content& content, sim::Slot ship, const Tactics& tactics,
                 Goal plain);

/// Adds the burn to an input when the moment is right, and takes fire out of it to drag a fight out.
sim::Input greedy_input(const sim::World& world, const Content& content, int player, const Tactics& tactics,
                        sim::Input input);

}  // namespace starwake::bots
