#pragma once

#include <starwake/play/tick_clock.hpp>
#include <starwake/replay/timeline.hpp>

namespace starwake::play {

/// Moves a timeline along in real time with nobody playing: a replay, the review of a death, or a demo.
class Playback {
public:
    using InputSource = std::function<sim::Inputs(const sim::World&)>;

    /// Plays the recorded inputs as far as the tick `end`, or else those that `source` gives. The timeline
    /// must outlive it.
    Playback(replay::Timeline& timeline, std::int64_t end, InputSource source = {});

    replay::Timeline& timeline() { return timeline_; }
    std::int64_t tick() const { return timeline_.tick(); }
    std::int64_t end() const { return end_; }
    bool at_end() const;

    /// Returns how often to call step() in this frame, at `percent` of full speed.
    int ticks_due(std::chrono::nanoseconds elapsed, int percent = 100) {
        return clock_.advance(elapsed, percent);
    }
    /// Runs one tick. The playback must not be at its end.
    const sim::Events& step();
    /// Goes to the nearest tick from 0 to the end.
    void seek(std::int64_t tick);
    /// Returns how much of the latest tick's movement to show.
    float blend() const { return clock_.blend(); }

private:
    replay::Timeline& timeline_;
    std::int64_t end_;
    InputSource source_;
    TickClock clock_;
};

}  // namespace starwake::play
