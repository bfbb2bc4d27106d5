#pragma once

#include <vector>

#include <starwake/content/content.hpp>

namespace starwake::play {

/// A run meets this boss or mid-boss first if its Setup::start_clock is `clock`.
struct BossStart {
    MonsterId boss;
    Ticks clock = 0;
};

/// Returns each kind of boss and mid-boss that the stage brings at a set time, in order of arrival.
std::vector<BossStart> boss_starts_in(const Content& content, const StageDef& stage);

}  // namespace starwake::play
