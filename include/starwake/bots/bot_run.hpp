#pragma once
// Sends a pilot through a run and reports what went wrong.

#include <functional>
#include <string>
#include <vector>

#include <starwake/content/content.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::bots {

/// A hit on a ship.
struct HitReport {
    Ticks ticks = 0;  ///< since the stage began
    Ticks clock = 0;  ///< the stage's, as in a wave's `at`
    Vec2 position;
    sim::Threat threat{};
    std::string culprit;  ///< the bullet's or monster's ID
    std::string boss;     ///< from boss_phase()
};

/// As in "carrier, phase 2"; empty when there is no boss or mid-boss.
std::string boss_phase(const sim::World& world, const Content& content);

/// As in `hit by the bullet "orb" at (300, 612), 41.5 s into the stage's clock (carrier, phase 2)`.
std::string describe(const HitReport& hit);

struct BotRun {
    sim::World end;  ///< Its outcome is still `running` if time ran out.
    std::vector<HitReport> hits;
};

using InputSource = std::function<sim::Inputs(const sim::World&)>;

/// To the end of the run, or for `most_ticks`.
BotRun fly(const Content& content, const sim::Setup& setup, const InputSource& controls,
           std::int64_t most_ticks);

/// What `check --fly` does with a stage: a line for each place where it hit or trapped the autopilot, or held
/// it up for good, and none if it is fair. A stage with no end is flown for three minutes. The flight stops,
/// with a line, as soon as the stage passes a limit on what is alive at once.
std::vector<std::string> check_stage(const Content& content, const sim::Setup& setup,
                                     const std::function<void(Ticks flown, Ticks whole)>& on_progress = {});

}  // namespace starwake::bots
