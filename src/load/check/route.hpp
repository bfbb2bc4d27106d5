#pragma once
// This check searches for a way through a stage's walls.

#include <optional>

#include <starwake/content/ship.hpp>
#include <starwake/content/stage.hpp>
#include <starwake/load/dead_end.hpp>

namespace starwake::load {

/// Follows every position that the ship can be in, tick by tick, until the stage or its walls end; repeating
/// walls are followed for three rounds after the scroll's last change. Returns nothing if some position is
/// left.
///
/// Where it must guess, it favours the ship, so that a dead end is a real one: the ship may hang back against
/// any scroll, keeps its full speed on each axis of a diagonal, and has all the time it needs while a wave
/// holds the clock. The stage has walls.
std::optional<DeadEnd> find_dead_end(const StageDef& stage, const ShipDef& ship);

}  // namespace starwake::load
