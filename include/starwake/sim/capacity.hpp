#pragma once
// Describes how much may be alive at once. docs/mod-reference.md states these limits.

#include <string>
#include <vector>

#include <starwake/sim/world.hpp>

namespace starwake::sim {

/// This limits shots, pickups, and monsters other than bosses and a stage's arrivals.
inline constexpr std::uint32_t pool_limit = 1U << 16U;
/// With this many monsters alive, the stage's clock and its waves wait.
inline constexpr std::uint32_t wave_room = 2 * pool_limit;
/// With this many alive, even a boss that another monster brings is refused.
inline constexpr std::uint32_t boss_room = 4 * pool_limit;
/// No run reaches this: it exceeds boss_room, wave_room and a tick's repeating waves with all their parts
/// together.
inline constexpr std::uint32_t monster_pool_limit = 16 * pool_limit;

/// This limits the monsters that carry walls.
inline constexpr std::size_t carrier_limit = 1024;

/// Logic takes at most this many steps in a tick. A step is a term of an expression, or a look at a trigger
/// or at a monster, and a trigger that fires takes `firing_steps` more.
inline constexpr std::int64_t logic_steps = 1'000'000;
inline constexpr std::int64_t firing_steps = 200;
/// Triggers may have this many patterns running, and this many dialogues waiting.
inline constexpr std::size_t emitter_limit = 4096;
inline constexpr std::size_t dialogue_limit = 16;

/// Gives a sentence for each limit that the run has met so far.
std::vector<std::string> overflows(const World& world);

}  // namespace starwake::sim
