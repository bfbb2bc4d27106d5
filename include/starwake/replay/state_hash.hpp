#pragma once

#include <cstdint>

#include <starwake/content/content.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::replay {

/// Covers the whole state, and is the same on every machine. It changes whenever World gains a field.
std::uint64_t state_hash(const sim::World& world, const Content& content);

/// Covers a fixed set of facts (positions, lives, scores, the generator), and so stays the same in every
/// release. Replay files store it.
std::uint32_t run_check(const sim::World& world);

}  // namespace starwake::replay
