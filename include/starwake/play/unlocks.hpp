#pragma once

#include <starwake/replay/timeline.hpp>

#include <set>
#include <string>

namespace starwake::play {

/// The practice starts that a player has reached: "stage2", "stage2/crawler/1", or "stage2/crawler" for
/// every phase of that boss.
using Unlocks = std::set<std::string>;

/// `phase` counts from 0.
std::string unlock_key(const StageDef& stage, const MonsterDef& boss, std::int64_t phase);

/// Tells whether the phase that `key` names was reached, or its whole boss is open.
bool is_open(const Unlocks& reached, const std::string& key);

/// The first release numbered its bosses' phases otherwise, so a phase that was reached in it opens its whole
/// boss.
Unlocks with_whole_bosses(const Unlocks& reached);

/// Returns what was reached after `tick`, up to the timeline's present tick.
Unlocks unlocked_after(const replay::Timeline& timeline, std::int64_t tick);

}  // namespace starwake::play
