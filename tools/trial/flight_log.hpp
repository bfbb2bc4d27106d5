#pragma once

#include <map>
#include <string>
#include <vector>

#include <starwake/bots/bot_run.hpp>

namespace starwake::trial {

/// Holds how one phase of a boss went.
struct PhaseRecord {
    MonsterId boss;
    int phase = 0;
    Ticks ticks = 0;
    bool captured = false;
    bool timed_out = false;
};

/// Keeps what a run's last world no longer shows.
class FlightLog {
public:
    void watch(const sim::World& world, const Content& content, const sim::Events& events);

    /// Gives the share of the run's seconds in which rock was dug or built, or a carried wall moved on the
    /// field.
    double share_of_live_terrain() const;
    const std::vector<PhaseRecord>& phases() const { return phases_; }

private:
    void watch_phases(const sim::World& world, const Content& content, const sim::Events& events);

    std::vector<bool> live_seconds_;
    std::vector<PhaseRecord> phases_;
    std::map<sim::Slot, std::size_t> running_;  ///< Each living boss is in this one of `phases_`.
};

/// Gives the stage's and the run's variables that differ from how they began, such as "way=2".
std::string changed_variables(const sim::World& world, const Content& content);

}  // namespace starwake::trial
