#pragma once
// A rehearsal is the real game with nobody flying. The ship is a ghost that keeps to its starting place and
// holds its fire, so every monster is seen. Bosses, and whatever else holds the clock, are worn down evenly.

#include <starwake/editor/stage_space.hpp>
#include <starwake/replay/snapshots.hpp>
#include <starwake/sim/step.hpp>

namespace starwake::editor {

/// A boss's phase lasts this long after its guard, unless its own time runs out first.
inline constexpr Ticks rehearsed_phase_ticks = 15 * ticks_per_second;

/// A Take is a world at one moment of a rehearsal.
struct Take {
    sim::World world;
    Moment moment;
    bool ended = false;
    bool wearing = false;  ///< A monster was being worn down in the last tick.

    /// Runs one tick. It must not have ended.
    const sim::Events& advance(const Content& content, sim::Workspace& workspace);
};

/// A Rehearsal runs a stage once, and keeps what is needed to come back to any moment of it.
class Rehearsal {
public:
    Rehearsal(std::shared_ptr<const Content> content, const sim::Setup& setup);

    const std::shared_ptr<const Content>& content() const { return content_; }
    /// The rehearsal has come this far.
    const Take& latest() const { return latest_; }
    const StageTimes& times() const { return times_; }

    void advance();
    /// Returns a take from not long before the moment, or at it.
    Take take_before(Moment moment) const;

private:
    std::shared_ptr<const Content> content_;
    Take latest_;
    replay::Snapshots snapshots_;
    StageTimes times_;
    Ticks waited_ = 0;  ///< The clock has been held for this long with nothing to wear down.
    sim::Workspace workspace_;
};

}  // namespace starwake::editor
