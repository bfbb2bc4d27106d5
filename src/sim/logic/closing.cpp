// Describes how a stage with logic ends, and which stage follows.

#include "logic.hpp"

namespace starwake::sim {

bool close_logic(Tick& tick) {
    World& world = tick.world;
    LogicState& logic = world.logic;
    if (dialogue_pauses(world, tick.content)) return false;
    const auto waits = [](const TriggerDef& trigger) { return trigger.on == Occasion::cleared; };
    if (logic.closing != Closing::announced && std::ranges::any_of(tick.stage.logic.triggers, waits)) {
        logic.closing = Closing::announced;
        empty_the_field(tick);
        logic.happenings.push_back({Occasion::cleared, stage_subject(world)});
        return false;
    }
    return std::ranges::none_of(logic.moves,
                                [](const auto& move) { return move && move->elapsed < move->ticks; });
}

void award_medals(Tick& tick) {
    const std::vector<Medal>& medals = tick.stage.medals;
    if (medals.empty()) return;
    World& world = tick.world;
    std::vector<MedalsWon>& all = world.run_logic.medals;
    auto found = std::ranges::find(all, world.stage.id, &MedalsWon::stage);
    if (found == all.end()) found = all.insert(found, {world.stage.id});
    const Scope scope{tick, nullptr, stage_subject(world)};
    for (std::size_t i = 0; i < medals.size(); ++i)
        found->won[i] = found->won[i] || scope.holds(medals[i].when);
}

StageId following_stage(const World& world, const Content& content) {
    if (world.logic.next_stage) return world.logic.next_stage;
    if (world.sector) return world.stage.id;
    if (const StageId next = content.stages[world.stage.id].next) return next;
    const std::vector<StageId>& stages = world.setup.stages;
    return world.stage.listed + 1 < std::ssize(stages) ? stages[world.stage.listed + 1] : StageId{};
}

void choose_following_stage(World& world, const Content& content) {
    StageState& state = world.stage;
    const StageId next = following_stage(world, content);
    const std::vector<StageId>& stages = world.setup.stages;
    auto found = std::find(stages.begin() + state.listed + 1, stages.end(), next);
    if (found == stages.end()) found = std::ranges::find(stages, next);
    if (found != stages.end()) state.listed = static_cast<std::int32_t>(found - stages.begin());
    if (next != state.id) state.sector = 0;
    state.id = next;
}

}  // namespace starwake::sim
