#pragma once

#include <starwake/sim/step.hpp>

#include "workload.hpp"

namespace starwake::bench {

/// Runs the workload as a stage of the game, run by sim::step().
class GameSide {
public:
    explicit GameSide(Workload workload);

    void tick();
    const Counts& counts() const { return counts_; }
    const sim::World& world() const { return world_; }

private:
    void start_craters();
    void refill();

    Workload workload_;
    Content content_;
    sim::World world_;
    sim::Workspace workspace_;
    Counts counts_;
    std::optional<WallMask> whole_rock_;
};

}  // namespace starwake::bench
