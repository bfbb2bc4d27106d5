#pragma once

#include "piece.hpp"

namespace starwake::editor::placing {

/// A Trace is where one monster flew. A rider's is over the terrain, and any other's is over the field.
struct Trace {
    struct LegStart {
        std::size_t tick = 0;
        Ticks ticks = 0;               ///< With 0 the leg lasts for ever.
        float heading = 0, speed = 0;  ///< It set out with these, in degrees and px a tick.
    };

    std::vector<Point> points;  ///< There is one for each tick, from where it arrived.
    std::vector<LegStart> legs;
    bool enters = false;  ///< Its centre came into the field.
};

/// Has the game itself fly one monster at a time, unarmed and alone, against a ship that stays at its start.
class Tracer {
public:
    /// The flights have this stage's scroll and variables.
    Tracer(Content content, const StageDef& stage, Difficulty difficulty);

    /// The arrival's IDs are those of the content. One with a random place starts in the middle of its range.
    Trace trace(const Arrival& arrival);

private:
    Content content_;
    sim::Setup setup_;
    sim::Workspace workspace_;
};

}  // namespace starwake::editor::placing
