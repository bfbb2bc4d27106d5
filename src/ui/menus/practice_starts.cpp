#include "practice_starts.hpp"

#include <starwake/play/boss_starts.hpp>

#include "widgets/widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {

std::vector<PracticeStart> practice_starts_in(const Content& content, const StageDef& stage) {
    std::vector<PracticeStart> starts{{stage.id, tr("The beginning")}};
    for (const play::BossStart& start : play::boss_starts_in(content, stage)) {
        const MonsterDef& boss = content.monsters[start.boss];
        const auto phases = static_cast<std::int32_t>(boss.phases.size());
        for (std::int32_t phase = 0; phase < phases; ++phase) {
            starts.push_back(
                {play::unlock_key(stage, boss, phase),
                 phases > 1 ? fmt::format("{} {}/{}", name_of(boss), phase + 1, phases) : name_of(boss),
                 start.clock, phase});
        }
    }
    return starts;
}

}  // namespace starwake::ui
