#include <starwake/sim/logic.hpp>
#include <starwake/sim/queries.hpp>

namespace starwake::sim {

const Logic& logic_of(const World& world, const Content& content, const Mind& mind) {
    return mind.kind ? content.monsters[mind.kind].logic : stage_of(world, content).logic;
}

const TriggerDef& trigger_of(const World& world, const Content& content, TriggerRef trigger) {
    return logic_of(world, content, {.kind = trigger.monster}).triggers[trigger.index];
}

const TriggerDef& trigger_of(const World& world, const Content& content, const Event& event) {
    return trigger_of(world, content, TriggerRef{{event.kind}, static_cast<std::uint16_t>(event.value)});
}

std::span<const pattern::Number> values_of(const World& world, const Content& content, const Mind& mind) {
    return std::span{world.logic.values}.subspan(mind.first_value,
                                                 logic_of(world, content, mind).variables.size());
}

const SpokenLine* present_line(const World& world, const Content& content) {
    const DialogueState& dialogue = world.logic.dialogue;
    return dialogue.queue.empty() ? nullptr
                                  : &trigger_of(world, content, dialogue.queue.front()).say[dialogue.line];
}

std::optional<Notice> present_notice(const World& world, const Content& content) {
    const std::optional<Firing>& firing = world.logic.notice;
    if (!firing) return std::nullopt;
    const TriggerDef& trigger = trigger_of(world, content, firing->trigger);
    if (world.stage.ticks - firing->stage_ticks > trigger.notice_ticks) return std::nullopt;
    return Notice{firing->stage_ticks, trigger.notice_ticks, trigger.notice, trigger.notice_style,
                  firing->position.x};
}

const std::string& present_music(const World& world, const Content& content) {
    const std::optional<Firing>& firing = world.logic.music;
    for (const Slot slot : world.monsters.slots()) {
        const Monster& monster = world.monsters[slot];
        const std::string& music = content.monsters[monster.kind].music;
        const bool came_since = !firing || monster.age <= world.stage.ticks - firing->stage_ticks;
        if (!music.empty() && came_since) return music;
    }
    return firing ? *trigger_of(world, content, firing->trigger).music : stage_of(world, content).music;
}

const Background* triggered_background(const World& world, const Content& content) {
    return world.logic.background ? &*trigger_of(world, content, world.logic.background->trigger).background
                                  : nullptr;
}

}  // namespace starwake::sim
