#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <starwake/replay/snapshots.hpp>
#include <starwake/sim/step.hpp>

namespace starwake::replay {

/// A run's counts at one moment, for both players together.
struct Standing {
    std::int64_t score = 0;
    std::int32_t deaths = 0, bombs = 0, continues = 0;
};

Standing standing_of(const sim::World& world);

/// A moment worth finding again: a hit, a death, or the start of a stage or of a boss's phase.
struct Mark {
    std::int64_t tick = 0;
    sim::Event event;
    std::int32_t stage_number = 0;
    Ticks stage_clock = 0;
    StageId stage;
    Standing standing;
};

/// One run's past and, after a seek backward, its future. Live play, playback, rewind, taking over and live
/// editing all move along it.
class Timeline {
public:
    /// Stands at tick 0, with `inputs` as its future.
    Timeline(std::shared_ptr<const Content> content, const sim::Setup& setup,
             std::vector<sim::Inputs> inputs = {}, std::size_t snapshot_budget = default_snapshot_budget);

    /// Plays one new tick from here, and forgets whatever lay ahead. Does nothing if the world does not
    /// advance.
    const sim::Events& play(const sim::Inputs& inputs);

    /// Plays the next recorded tick; there are no events at the end.
    const sim::Events& advance();

    /// Goes to a tick from 0 to length(). Ticks that have been run once are near a snapshot, and quick to
    /// reach.
    void seek(std::int64_t tick);

    const sim::World& world() const { return world_; }
    const Content& content() const { return *content_; }
    const std::shared_ptr<const Content>& shared_content() const { return content_; }
    std::int64_t tick() const { return world_.tick; }
    std::int64_t length() const { return static_cast<std::int64_t>(inputs_.size()); }
    bool at_end() const { return tick() == length(); }

    /// Element N takes the world from tick N to tick N + 1.
    const std::vector<sim::Inputs>& inputs() const { return inputs_; }
    /// Element N is the low byte of run_check() after tick N + 1. These and the marks go as far as has been
    /// run.
    const std::vector<std::uint8_t>& checks() const { return checks_; }
    const std::vector<Mark>& marks() const { return marks_; }

    sim::Workspace& workspace() { return workspace_; }
    std::size_t snapshot_bytes() const { return snapshots_.bytes(); }

private:
    void forget_after(std::int64_t last);
    void note_new_tick(const sim::Events& events);

    std::shared_ptr<const Content> content_;
    sim::World world_;
    sim::Workspace workspace_;
    std::vector<sim::Inputs> inputs_;
    std::vector<std::uint8_t> checks_;
    std::vector<Mark> marks_;
    Snapshots snapshots_;
};

}  // namespace starwake::replay
