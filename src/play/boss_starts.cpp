#include <starwake/play/boss_starts.hpp>

#include <algorithm>

namespace starwake::play {
namespace {

/// The player has this long to find the keys before a boss arrives.
constexpr Ticks boss_lead_in = ticks_per_second;

}  // namespace

std::vector<BossStart> boss_starts_in(const Content& content, const StageDef& stage) {
    std::vector<BossStart> starts;
    const auto add = [&](MonsterId monster, Ticks at) {
        if (!content.monsters[monster].is_boss() || at > latest_time) return;
        if (std::ranges::count(starts, monster, &BossStart::boss) == 0)
            starts.push_back({monster, std::max(0, at - boss_lead_in)});
    };
    for (const Arrival& arrival : stage.arrivals) add(arrival.monster, arrival.at);
    for (const TriggerDef& trigger : stage.logic.triggers) {
        if (trigger.spawn && trigger.at) add(trigger.spawn, *trigger.at);
    }
    std::ranges::stable_sort(starts, {}, &BossStart::clock);
    return starts;
}

}  // namespace starwake::play
