#pragma once

#include <starwake/replay/timeline.hpp>

#include <set>
#include <string>

namespace starwake::play {

/// The practice starts that a player has reached: "stage2", "stage2/crawler/1".
using Unlocks = std::set<std::string>;

/// `phase` counts from 0.
std::string unlock_key(const StageDef& stage, const MonsterDef& boss, std::int64_t phase);

/// Returns what was reached after `tick`, up to the timeline's present tick.
Unlocks unlocked_after(const replay::Timeline& timeline, std::int64_t tick);

}  // namespace starwake::play
