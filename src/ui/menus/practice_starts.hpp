#pragma once

#include <starwake/play/unlocks.hpp>

namespace starwake::ui {

struct PracticeStart {
    std::string key;  ///< This is its entry in play::Unlocks.
    std::string name;
    Ticks clock = 0;
    std::int32_t phase = 0;
};

/// Returns the stage's start, and then each phase of each of its bosses and mid-bosses.
std::vector<PracticeStart> practice_starts_in(const Content& content, const StageDef& stage);

}  // namespace starwake::ui
