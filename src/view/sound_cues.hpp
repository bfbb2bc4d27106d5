#pragma once

#include <starwake/view/run_view.hpp>

namespace starwake::view {

/// Replaces `cues` with what one tick should sound like: each sound at most once.
void cue_sounds(const sim::World& world, const Content& content, const sim::Events& events,
                std::vector<SoundCue>& cues);

}  // namespace starwake::view
