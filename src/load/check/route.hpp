#pragma once
// This check searches for a way through a stage's walls.

#include <optional>

#include <starwake/content/ship.hpp>
#include <starwake/content/stage.hpp>

namespace starwake::load {

/// A DeadEnd is where the best flying ends.
struct DeadEnd {
    Ticks clock = 0;   ///< This is when the ship is pinned; 0 if it has no room to start.
    int x = 0, y = 0;  ///< This is the hull's centre, in the mask's pixels.
};

/// Follows every position that the ship can be in, tick by tick, until the stage or its walls end; repeating
/// walls are followed for three rounds after the scroll's last change. Returns nothing if some position is
/// left.
///
/// Where it must guess, it favours the ship, so that a dead end is a real one: the ship may hang back against
/// any scroll, keeps its full speed on each axis of a diagonal, and has all the time it needs while a wave
/// holds the clock. The stage has walls.
std::optional<DeadEnd> find_dead_end(const StageDef& stage, const ShipDef& ship);

}  // namespace starwake::load
