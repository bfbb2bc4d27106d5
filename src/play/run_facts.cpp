#include <starwake/play/run_facts.hpp>

#include <starwake/replay/stock.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace starwake::play {
namespace {

/// The first press of a player who has not yet joined is the one that joins.
bool asks_to_continue(std::span<const sim::Inputs> inputs, int player, int starting_players) {
    const auto presses = std::ranges::count_if(
        inputs, [player](const sim::Inputs& tick) { return tick[player].held(sim::Button::start); });
    return presses > (player < starting_players ? 0 : 1);
}

/// The first release had only four modes, and its runs stay what they were.
Mode mode_played(const replay::Header& header, Mode by_files) {
    if (is_practice(header)) return Mode::practice;
    if (header.setup.rules_version == sim::first_rules_version)
        return by_files > Mode::endless ? Mode::stage : by_files;
    return by_files == Mode::endless && is_daily_seed(header.setup.seed) ? Mode::daily : by_files;
}

}  // namespace

std::string_view mode_name(Mode mode) {
    return mode_names.at(static_cast<std::size_t>(mode));
}

std::uint64_t daily_seed(std::int64_t seconds_since_1970) {
    using namespace std::chrono;
    const year_month_day date{floor<days>(sys_seconds{seconds{seconds_since_1970}})};
    return static_cast<std::uint64_t>(int{date.year()}) * 10'000 +
           std::uint64_t{unsigned{date.month()}} * 100 + unsigned{date.day()};
}

bool is_daily_seed(std::uint64_t seed) {
    using namespace std::chrono;
    if (seed / 1'000'000 != 20) return false;
    const auto digits = static_cast<unsigned>(seed);
    return year_month_day{year{static_cast<int>(digits / 10'000)}, month{digits / 100 % 100},
                          day{digits % 100}}
        .ok();
}

std::string daily_date(std::uint64_t seed) {
    return fmt::format("{}-{:02}-{:02}", seed / 10'000, seed / 100 % 100, seed % 100);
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
    // Only a guest can drop out, so a first player who is away is dodging.
    return flags != replay::Flags{} || setup.invulnerable || has_practice_start(setup) ||
           buttons.held[0].held(sim::Button::away) || std::ranges::any_of(buttons.held, helps);
}

RunFacts facts_of(const replay::Header& header, std::span<const NamedBytes> files,
                  std::span<const sim::Inputs> inputs, Mode mode) {
    const sim::Setup& setup = header.setup;
    const ButtonsUsed buttons = ButtonsUsed::in(inputs);
    return {.mode = mode_played(header, mode),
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
    return replay::standing_of(world).continues;
}

}  // namespace starwake::play
