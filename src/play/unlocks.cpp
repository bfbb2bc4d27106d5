#include <starwake/play/unlocks.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace starwake::play {

std::string unlock_key(const StageDef& stage, const MonsterDef& boss, std::int64_t phase) {
    return fmt::format("{}/{}/{}", stage.id, boss.id, phase + 1);
}

bool is_open(const Unlocks& reached, const std::string& key) {
    return reached.contains(key) ||
           (std::ranges::count(key, '/') == 2 && reached.contains(key.substr(0, key.rfind('/'))));
}

Unlocks with_whole_bosses(const Unlocks& reached) {
    Unlocks wider = reached;
    for (const std::string& key : reached) {
        if (std::ranges::count(key, '/') == 2) wider.insert(key.substr(0, key.rfind('/')));
    }
    return wider;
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
    return timeline.world().setup.rules_version == sim::first_rules_version ? with_whole_bosses(reached)
                                                                            : reached;
}

}  // namespace starwake::play
