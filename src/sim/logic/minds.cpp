#include "logic.hpp"

namespace starwake::sim {

void begin_stage_logic(World& world, const Content& content) {
    world.logic = {};
    for (const Player& player : world.players) world.logic.earlier_bombs += player.bombs_used;
    if (world.stage.number == 0) {
        for (const VariableDef& variable : content.rules.variables)
            world.run_logic.values.push_back(variable.initial);
    }
    const Logic& logic = stage_of(world, content).logic;
    if (logic.empty()) return;
    add_mind(world, logic, {}, {});
    world.logic.happenings.push_back({Occasion::started, stage_subject(world)});
}

void add_mind(World& world, const Logic& logic, Key owner, MonsterId kind) {
    LogicState& state = world.logic;
    state.minds.push_back({owner, kind, static_cast<std::uint32_t>(state.values.size()),
                           static_cast<std::uint32_t>(state.triggers.size())});
    for (const VariableDef& variable : logic.variables) state.values.push_back(variable.initial);
    state.triggers.resize(state.triggers.size() + logic.triggers.size());
}

void drop_dead_minds(World& world, const Content& content) {
    LogicState& state = world.logic;
    const auto is_dead = [&](const Mind& mind) { return mind.owner && !world.monsters.contains(mind.owner); };
    auto kept = std::ranges::find_if(state.minds, is_dead);
    if (kept == state.minds.end()) return;
    std::uint32_t values = kept->first_value;
    std::uint32_t triggers = kept->first_trigger;
    const auto close_up = [](auto& list, std::uint32_t from, std::size_t count, std::uint32_t& end) {
        const std::uint32_t first = end;
        for (std::size_t i = 0; i < count; ++i) list[end++] = list[from + i];
        return first;
    };
    for (auto mind = kept; mind != state.minds.end(); ++mind) {
        if (is_dead(*mind)) continue;
        const Logic& logic = logic_of(world, content, *mind);
        *kept++ = {mind->owner, mind->kind,
                   close_up(state.values, mind->first_value, logic.variables.size(), values),
                   close_up(state.triggers, mind->first_trigger, logic.triggers.size(), triggers)};
    }
    state.minds.erase(kept, state.minds.end());
    state.values.resize(values);
    state.triggers.resize(triggers);
}

void note_happening(Tick& tick, Occasion occasion, Slot monster, std::uint8_t player) {
    World& world = tick.world;
    world.logic.happenings.push_back(
        {occasion, subject_of(world, monster), world.monsters[monster].mount.parent, {}, player});
}

}  // namespace starwake::sim
