#pragma once
// Sends a bot through a run and reports what went wrong.

#include <functional>
#include <string>
#include <vector>

#include <starwake/content/content.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::bots {

/// Holds a hit on a ship.
struct HitReport {
    Ticks ticks = 0;  ///< This counts from the start of the stage.
    Ticks clock = 0;  ///< This is the stage's clock, as in a wave's `at`.
    Vec2 position;
    sim::Threat threat{};
    std::string
        culprit;       ///< This is the ID of the bullet, the monster, or the monster whose walls were near.
    std::string boss;  ///< This comes from boss_phase().
    bool in_soft_rock = false;
};

/// Gives words such as "carrier, phase 2", or none when there is no boss or mid-boss.
std::string boss_phase(const sim::World& world, const Content& content);

/// Gives words such as `hit by the bullet "orb" at (300, 612), 41.5 s into the stage's clock (carrier, phase
/// 2)`.
std::string describe(const HitReport& hit);

/// Gives words such as `at (300, 612), 41.5 s into the stage's clock, by "carrier" at (300, 120) with 40 of
/// 900 health`, for a run that does not get on.
std::string describe_hold(const sim::World& world, const Content& content);

struct BotRun {
    sim::World end;  ///< Its outcome is still `running` if time ran out.
    std::vector<HitReport> hits;
};

using InputSource = std::function<sim::Inputs(const sim::World&)>;
/// This sees the world after each tick, and what happened in it.
using Watcher = std::function<void(const sim::World&, const sim::Events&)>;

/// Plays to the end of the run, or for `most_ticks`.
BotRun fly(const Content& content, const sim::Setup& setup, const InputSource& controls,
           std::int64_t most_ticks, const Watcher& watch = {});

/// Flies a stage for `check --fly`. It gives a line for each time that the autopilot was hit, trapped or held
/// up for good, and none if the stage is fair. A stage with no end is flown for three minutes. The run stops,
/// with a line, as soon as the stage passes a limit on what is alive at once.
std::vector<std::string> check_stage(const Content& content, const sim::Setup& setup,
                                     const std::function<void(Ticks flown, Ticks whole)>& on_progress = {});

}  // namespace starwake::bots
