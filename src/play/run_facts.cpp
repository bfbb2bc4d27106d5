#include <starwake/play/run_facts.hpp>

#include <starwake/replay/stock.hpp>

#include <algorithm>

namespace starwake::play {
namespace {

/// The first press of a player who has not yet joined is the one that joins.
bool asks_to_continue(std::span<const sim::Inputs> inputs, int player, int starting_players) {
    const auto presses = std::ranges::count_if(
        inputs, [player](const sim::Inputs& tick) { return tick[player].held(sim::Button::start); });
    return presses > (player < starting_players ? 0 : 1);
}

}  // namespace

std::string_view mode_name(Mode mode) {
    constexpr std::array<std::string_view, 5> names{"arcade", "classic", "endless", "stage", "practice"};
    return names.at(static_cast<std::size_t>(mode));
}

void ButtonsUsed::add(const sim::Inputs& inputs) {
    for (int player = 0; player < sim::player_limit; ++player) held[player].buttons |= inputs[player].buttons;
}

ButtonsUsed ButtonsUsed::in(std::span<const sim::Inputs> ticks) {
    ButtonsUsed used;
    for (const sim::Inputs& inputs : ticks) used.add(inputs);
    return used;
}

bool has_practice_start(const sim::Setup& setup) {
    return setup.start_clock != 0 || setup.start_phase != 0 || setup.power || setup.lives;
}

bool is_practice(const replay::Header& header) {
    return header.flags.practice || has_practice_start(header.setup);
}

bool is_assisted(replay::Flags flags, const sim::Setup& setup, ButtonsUsed buttons) {
    const auto helps = [](sim::Input input) {
        return input.held(sim::Button::ghost) || input.held(sim::Button::auto_bomb) ||
               input.held(sim::Button::auto_burn);
    };
    return flags != replay::Flags{} || setup.invulnerable || has_practice_start(setup) ||
           std::ranges::any_of(buttons.held, helps);
}

RunFacts facts_of(const replay::Header& header, std::span<const NamedBytes> files,
                  std::span<const sim::Inputs> inputs, Mode mode) {
    const sim::Setup& setup = header.setup;
    const ButtonsUsed buttons = ButtonsUsed::in(inputs);
    return {.mode = is_practice(header) ? Mode::practice : mode,
            .assisted = is_assisted(header.flags, setup, buttons),
            .taken_over = header.flags.taken_over,
            .stock = replay::is_stock(header, files),
            .players = buttons.held[1].held(sim::Button::start) ? 2 : setup.players,
            .continued =
                asks_to_continue(inputs, 0, setup.players) || asks_to_continue(inputs, 1, setup.players)};
}

int players_in(const sim::World& world) {
    return static_cast<int>(std::ranges::count(world.players, true, &sim::Player::joined));
}

int continues_used(const sim::World& world) {
    return world.players[0].continues_used + world.players[1].continues_used;
}

}  // namespace starwake::play
