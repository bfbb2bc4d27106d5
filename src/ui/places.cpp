#include "places.hpp"

#include "widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

/// Time to find the keys before a boss arrives.
constexpr Ticks boss_lead_in = ticks_per_second;

std::string place_key(const StageDef& stage, const MonsterDef& boss, std::int64_t phase) {
    return fmt::format("{}/{}/{}", stage.id, boss.id, phase + 1);
}

}  // namespace

std::vector<Place> places_in(const Content& content, const StageDef& stage) {
    std::vector<Place> places{{stage.id, "The beginning"}};
    Progress listed;
    for (const Arrival& arrival : stage.arrivals) {
        const MonsterDef& boss = content.monsters[arrival.monster];
        if (!boss.is_boss() || !listed.insert(boss.id).second) continue;
        const auto phases = static_cast<std::int32_t>(boss.phases.size());
        for (std::int32_t phase = 0; phase < phases; ++phase) {
            places.push_back(
                {place_key(stage, boss, phase),
                 phases > 1 ? fmt::format("{} {}/{}", name_of(boss), phase + 1, phases) : name_of(boss),
                 std::max(0, arrival.at - boss_lead_in), phase});
        }
    }
    return places;
}

Progress places_reached(const replay::Timeline& timeline) {
    const Content& content = timeline.content();
    const std::vector<StageId>& stages = timeline.world().setup.stages;
    Progress reached;
    for (const replay::Mark& mark : timeline.marks()) {
        if (mark.stage_number >= std::ssize(stages)) break;
        const StageDef& stage = content.stages[stages[mark.stage_number]];
        if (stage.endless) break;
        reached.insert(stage.id);
        if (mark.event.type == sim::EventType::phase_started) {
            reached.insert(place_key(stage, content.monsters.all[mark.event.kind], mark.event.value));
        }
    }
    return reached;
}

}  // namespace starwake::ui
