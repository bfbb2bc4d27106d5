#pragma once

#include <vector>

#include <starwake/sim/queries.hpp>

namespace starwake::bots {

/// The novice takes every threat to be a rounded box that flies straight.
struct PerceivedThreat {
    Box box;
    Fixed radius;
    Vec2 velocity;
    Fixed urgency;  ///< A lower value is more urgent.
};

/// Gives how far a point is from its edge, that many ticks on.
Fixed distance_to(const PerceivedThreat& threat, Vec2 position, int ticks);

/// Fills `seen` with the few threats that someone at `position` would notice, each a little misjudged.
void perceive_threats(std::vector<PerceivedThreat>& seen, const sim::World& world, const Content& content,
                      Vec2 position, Rng& rng);

}  // namespace starwake::bots
