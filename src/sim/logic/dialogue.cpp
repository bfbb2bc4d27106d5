#include "logic.hpp"

namespace starwake::sim {
namespace {

constexpr auto fire_button = static_cast<std::uint16_t>(Button::fire);
constexpr auto bomb_button = static_cast<std::uint16_t>(Button::bomb);
constexpr std::uint16_t dialogue_buttons = fire_button | bomb_button;
constexpr auto burn_buttons =
    static_cast<std::uint16_t>(Input{}.hold(Button::burn).hold(Button::auto_burn).buttons);

/// A player who is still tapping fire from the fight would otherwise never see the first line.
constexpr Ticks deaf_ticks = 20;

void begin_line(DialogueState& dialogue, std::uint16_t line, Events& events) {
    dialogue.line = line;
    dialogue.line_ticks = 0;
    if (!dialogue.queue.empty()) events.push_back({.type = EventType::line_spoken, .value = line});
}

/// Nothing that was about to hurt a ship is left to do so when the pause is over.
void calm_the_field(Tick& tick) {
    cancel_bullets(tick, std::nullopt);
    for (const Slot slot : tick.world.ships.slots()) {
        Ship& ship = tick.world.ships[slot];
        if (ship.state == ShipState::hit) ship.state = ShipState::flying;
    }
}

}  // namespace

bool dialogue_pauses(const World& world, const Content& content) {
    const std::vector<TriggerRef>& queue = world.logic.dialogue.queue;
    return !queue.empty() && trigger_of(world, content, queue.front()).pause;
}

void begin_dialogue(Tick& tick, TriggerRef ref) {
    World& world = tick.world;
    DialogueState& dialogue = world.logic.dialogue;
    const auto pauses = [&](TriggerRef each) { return trigger_of(world, tick.content, each).pause; };
    // A pause cuts chatter off, so those that pause are always at the front of the queue.
    if (pauses(ref) && !dialogue_pauses(world, tick.content)) {
        dialogue = {};
        world.logic.paused = true;
        calm_the_field(tick);
    }
    if (dialogue.queue.size() == dialogue_limit) return report_logic_limit(tick);
    dialogue.queue.insert(
        pauses(ref) ? std::ranges::partition_point(dialogue.queue, pauses) : dialogue.queue.end(), ref);
    if (dialogue.queue.size() > 1) return;
    dialogue.open_ticks = 0;
    begin_line(dialogue, 0, tick.scratch.events);
}

void advance_dialogue(World& world, const Content& content, const Inputs& inputs, Events& events) {
    LogicState& logic = world.logic;
    DialogueState& dialogue = logic.dialogue;
    logic.paused = dialogue_pauses(world, content);
    if (dialogue.queue.empty()) return;
    unsigned pressed = 0;
    for (int player = 0; player < player_limit; ++player) {
        const std::uint16_t buttons = inputs[player].buttons & dialogue_buttons;
        if (world.players[player].joined) pressed |= buttons & ~unsigned{logic.held[player]};
        logic.held[player] = buttons;
    }
    dialogue.open_ticks = std::min(dialogue.open_ticks + 1, latest_time);
    if (!logic.paused || dialogue.open_ticks <= deaf_ticks) pressed = 0;
    const std::vector<SpokenLine>& lines = trigger_of(world, content, dialogue.queue.front()).say;
    if (++dialogue.line_ticks < lines[dialogue.line].ticks && pressed == 0) return;
    const bool over = (pressed & bomb_button) != 0 || dialogue.line + 1U == lines.size();
    if (over) dialogue.queue.erase(dialogue.queue.begin());
    begin_line(dialogue, over ? 0 : dialogue.line + 1, events);
}

void restrain_fight(Tick& tick) {
    World& world = tick.world;
    for (int player = 0; player < player_limit; ++player) {
        std::uint16_t& buttons = tick.inputs[player].buttons;
        std::uint16_t& swallowed = world.logic.swallowed[player];
        const bool restrained = world.logic.paused || world.logic.moves[player];
        swallowed = buttons & (restrained ? bomb_button : swallowed);
        buttons &= ~(restrained ? dialogue_buttons | burn_buttons : swallowed);
    }
    if (!world.logic.paused) return;
    // These are taken back in advance, so that the loops that count them need know nothing of pauses.
    for (const Slot slot : world.monsters.slots())
        world.monsters[slot].phase_ticks -= world.monsters[slot].buried ? 0 : 1;
    for (Player& player : world.players) player.chain_ticks += player.chain > 0 ? 1 : 0;
}

}  // namespace starwake::sim
