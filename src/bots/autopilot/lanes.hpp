#pragma once
// A lane is an upright box, along which a ship would shoot or fly.

#include <starwake/sim/queries.hpp>

namespace starwake::bots {

/// These are in order, from the least in the way to the most.
enum class Cover : std::uint8_t { none, soft, hard };

/// Gives the lane from a position up to `top`.
Box lane_from(Vec2 position, Fixed top, Fixed half_width);

/// Gives the worst that lies in a lane. A monster that cannot be shot away is hard cover.
Cover cover_in(const sim::World& world, const Content& content, Box lane, Solid solid);

/// Says whether a ship's core is hit by touching it.
inline bool hits_ships(const Content& content, const sim::Monster& monster) {
    const MonsterDef& kind = content.monsters[monster.kind];
    return kind.role != Role::scenery && !kind.ground && !monster.buried;
}

}  // namespace starwake::bots
