#pragma once

#include <starwake/play/career.hpp>
#include <starwake/play/run.hpp>

namespace starwake::play {

/// How one stage of a run went, or is going.
struct StageResult {
    StageId stage;
    std::int64_t points = 0;  ///< After a continue, these are only the points since.
    int misses = 0, bombs = 0, continues = 0;
};

/// Returns the stages up to the timeline's present tick. Each sector of Endless is one.
std::vector<StageResult> stage_results(const replay::Timeline& timeline);

/// Returns the medals that the run has won in the stage.
Medals medals_won(const sim::World& world, StageId stage);

/// Watches a run for what it adds to the career, and measures it against the career as it was before.
class Logbook {
public:
    Logbook() = default;
    explicit Logbook(Career before) : before_{std::move(before)} {}

    const Career& before() const { return before_; }

    /// Call this after each tick that is played. Adds to `news` whatever that tick has earned.
    void note_tick(const Run& run, const sim::Inputs& inputs, const sim::Events& events, Career& news);
    /// From now on, no attempt or capture counts. A practice start alone is no such help.
    void note_help() { helped_ = true; }

    /// Returns the best that the player had made of the stage in the run's table, or null.
    const StageBest* best_of(const Run& run, StageId stage) const;
    /// Returns how far ahead of that best the present stage was at its latest split.
    std::optional<std::int64_t> pace() const { return pace_; }

private:
    void note_controls(const sim::Inputs& inputs, Career& news);
    void note_split(const Run& run);
    void note_stage_cleared(const Run& run, Career& news) const;

    Career before_;
    bool helped_ = false;
    sim::Input used_;
    std::vector<std::int64_t> splits_;
    std::optional<std::int64_t> pace_;
};

}  // namespace starwake::play
