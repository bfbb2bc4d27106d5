#pragma once

#include <span>

#include <starwake/sim/step.hpp>

namespace starwake::sim {

/// A Wound is damage from outside the run. It passes guards and shields, and is the first player's doing.
struct Wound {
    Key monster;
    std::int32_t damage = 0;
};

/// This is a tick in which the wounds are dealt too. No replay can hold it: it is for showing a boss's later
/// phases with nobody flying.
const Events& step(World& world, const Content& content, const Inputs& inputs, Workspace& workspace,
                   std::span<const Wound> wounds);

}  // namespace starwake::sim
