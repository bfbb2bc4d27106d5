#pragma once

#include <vector>

#include <starwake/sim/queries.hpp>

namespace starwake::pilot {

/// A threat as the novice takes it to be: a rounded box that flies straight.
struct Sighting {
    Box box;
    Fixed radius;
    Vec2 velocity;
    Fixed urgency;  ///< Less is more urgent.
};

/// How far a point is from its edge, that many ticks on.
Fixed distance_to(const Sighting& threat, Vec2 place, int ticks);

/// The few threats that catch the eye of someone at `place`, each a little misjudged.
void glance(std::vector<Sighting>& seen, const sim::World& world, const Content& content, Vec2 place,
            Rng& rng);

}  // namespace starwake::pilot
