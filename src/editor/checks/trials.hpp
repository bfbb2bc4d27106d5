#pragma once

#include <starwake/editor/editor_state.hpp>

namespace starwake::editor {

/// These are what has been found so far in one version of the stage.
struct Findings {
    static constexpr int novice_runs = 8;

    std::vector<Mark> marks;  ///< These are the dead end and the deaths.
    int novices_flown = 0, novices_cleared = 0;
    /// It is `running` if the autopilot's time ran out, and empty until the autopilot has flown.
    std::optional<sim::Outcome> autopilot;
    bool has_end = true;  ///< Otherwise a bot that lives through a sample of the stage has cleared it.

    std::ptrdiff_t count(Mark::Kind kind) const { return std::ranges::count(marks, kind, &Mark::kind); }
};

/// Once edits have settled, looks for a dead end and sends the bots through the stage, on a thread that runs
/// only when nothing else would. The next edit stops that, and forgets what was found.
class Trials {
public:
    explicit Trials(EditorState& state) : state_{state} {}

    /// Returns true if the findings have changed.
    bool update();
    const Findings& findings() const { return findings_; }

private:
    void start();

    EditorState& state_;
    std::pair<std::uint64_t, RunChoice> subject_;
    std::chrono::milliseconds changed_at_{};
    bool started_ = false;
    int round_ = 0;  ///< A result of an earlier round is dropped.
    Findings findings_;
    Background background_{Background::Priority::idle};
};

}  // namespace starwake::editor
