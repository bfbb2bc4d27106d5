#pragma once
// These reach a moment of a stage that nobody flew to, or that the old inputs no longer lead to. The ship is
// a ghost on the way, and mortal again afterwards.

#include <starwake/replay/timeline.hpp>

namespace starwake::play {

/// Goes on through the recorded future, and then with the ship at rest.
void jump_forward(replay::Timeline& timeline, std::int64_t ticks);

/// Plays on until the stage's clock reads `clock`, or the stage ends. The ship rests, except to shoot down
/// whatever holds the clock.
void skip_to_clock(replay::Timeline& timeline, Ticks clock, const std::function<void()>& after_tick = {});

/// Plays the old timeline's inputs so far on other content. They are flown as a ghost if they would now end
/// the run sooner.
replay::Timeline rerun(const replay::Timeline& old, const std::shared_ptr<const Content>& content,
                       const sim::Setup& setup);

}  // namespace starwake::play
