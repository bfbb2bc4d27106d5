#pragma once

#include <vector>

#include <starwake/collision.hpp>
#include <starwake/content/basics.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// A pattern fired this shot.
struct ShotSpawn {
    PatternId pattern;
    BulletId kind;
    std::uint8_t player;
    std::uint32_t request;  ///< This indexes the bullets of Scratch::volley.
};

/// A bullet was turned into this shot, which will join the world at the end of the tick.
struct Reflection {
    BulletId kind;
    std::uint8_t player;
    Vec2 position;
    Angle direction;
};

/// The weapons use these lists within one tick.
struct WeaponLists {
    std::vector<ShotSpawn> shot_spawns;
    std::vector<Reflection> reflections;
    std::vector<Slot> guards;  ///< These shots cancel or reflect bullets.
    std::vector<Box> guard_bounds;
    BroadPhase guard_phase;
    std::vector<std::pair<Moment, Slot>> in_beam;
    bool any_beam = false;
};

}  // namespace starwake::sim
