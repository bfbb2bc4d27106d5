#pragma once

#include <vector>

#include <starwake/sim/queries.hpp>

namespace starwake::bots {

/// A threat as the novice takes it to be: a rounded box that flies straight.
struct PerceivedThreat {
    Box box;
    Fixed radius;
    Vec2 velocity;
    Fixed urgency;  ///< Less is more urgent.
};

/// How far a point is from its edge, that many ticks on.
Fixed distance_to(const PerceivedThreat& threat, Vec2 place, int ticks);

/// The few threats that catch the eye of someone at `place`, each a little misjudged.
void perceive_threats(std::vector<PerceivedThreat>& seen, const sim::World& world, const Content& content,
                      Vec2 place, Rng& rng);

}  // namespace starwake::bots
