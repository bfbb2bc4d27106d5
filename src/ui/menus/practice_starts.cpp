#include "practice_starts.hpp"

#include "widgets/widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

/// The player has this long to find the keys before a boss arrives.
constexpr Ticks boss_lead_in = ticks_per_second;

}  // namespace

std::vector<PracticeStart> practice_starts_in(const Content& content, const StageDef& stage) {
    std::vector<PracticeStart> starts{{stage.id, "The beginning"}};
    play::Unlocks listed;
    for (const Arrival& arrival : stage.arrivals) {
        const MonsterDef& boss = content.monsters[arrival.monster];
        if (!boss.is_boss() || !listed.insert(boss.id).second) continue;
        const auto phases = static_cast<std::int32_t>(boss.phases.size());
        for (std::int32_t phase = 0; phase < phases; ++phase) {
            starts.push_back(
                {play::unlock_key(stage, boss, phase),
                 phases > 1 ? fmt::format("{} {}/{}", name_of(boss), phase + 1, phases) : name_of(boss),
                 std::max(0, arrival.at - boss_lead_in), phase});
        }
    }
    return starts;
}

}  // namespace starwake::ui
