#include "parts.hpp"

namespace starwake::editor {
namespace {

/// Goes to the nearest start of a boss's phase that way, or else to that end of the run.
void go_to_phase(EditorState& state, int direction) {
    const StageTimes times = state.times();
    Moment goal = direction < 0 ? Moment{} : times.moment_at(times.ticks);
    for (const PhaseStart& phase : times.phases) {
        if (direction < 0 && phase.moment < state.playhead) goal = std::max(goal, phase.moment);
        if (direction > 0 && phase.moment > state.playhead) goal = std::min(goal, phase.moment);
    }
    state.seek(goal);
}

}  // namespace

void add_time_commands(Workbench& bench) {
    EditorState& state = bench.state;
    const auto play = [&state] {
        const bool playing = !state.playing;
        if (playing && state.times().tick_of(state.playhead) >= state.times().ticks) state.seek({});
        state.playing = playing;
    };
    const auto add = [&](const char* name, const char* key, std::function<void()> run,
                         bool starts_group = false) {
        bench.commands.add({.menu = "Time",
                            .name = name,
                            .keys = {key},
                            .run = std::move(run),
                            .starts_group = starts_group,
                            .repeats = true});
    };
    bench.commands.add({"Time", "Play or pause", {"Space"}, play});
    add(
        "Back a second", "Left", [&state] { state.seek_by(-ticks_per_second); }, true);
    add("On a second", "Right", [&state] { state.seek_by(ticks_per_second); });
    add("Back a tick", "Shift+Left", [&state] { state.seek_by(-1); });
    add("On a tick", "Shift+Right", [&state] { state.seek_by(1); });
    add(
        "Previous boss phase", "Page Down", [&state] { go_to_phase(state, -1); }, true);
    add("Next boss phase", "Page Up", [&state] { go_to_phase(state, 1); });
    add("Go to the start", "Home", [&state] { state.seek({}); });
    add("Go to the end", "End", [&state] { state.seek_by(state.times().ticks); });
}

}  // namespace starwake::editor
