#include <starwake/play/unlocks.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace starwake::play {

std::string unlock_key(const StageDef& stage, const MonsterDef& boss, std::int64_t phase) {
    return fmt::format("{}/{}/{}", stage.id, boss.id, phase + 1);
}

Unlocks unlocked_after(const replay::Timeline& timeline, std::int64_t tick) {
    const Content& content = timeline.content();
    const std::vector<replay::Mark>& marks = timeline.marks();
    Unlocks reached;
    for (auto mark = std::ranges::upper_bound(marks, tick, {}, &replay::Mark::tick); mark != marks.end();
         ++mark) {
        if (mark->tick > timeline.tick()) break;
        const StageDef& stage = content.stages[mark->stage];
        if (stage.endless) break;
        reached.insert(stage.id);
        if (mark->event.type == sim::EventType::phase_started)
            reached.insert(unlock_key(stage, content.monsters.all[mark->event.kind], mark->event.value));
    }
    return reached;
}

}  // namespace starwake::play
