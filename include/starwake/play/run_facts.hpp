#pragma once
// What a run was. It is worked out from the run's setup, inputs and files, so a header cannot improve on it.

#include <starwake/replay/replay.hpp>

#include <span>

namespace starwake::play {

enum class Mode : std::uint8_t {
    arcade,
    classic,
    endless,
    daily,
    boss_rush,
    caravan,
    mission,
    stage,
    practice
};

/// These are the names in summaries and in the player's files.
inline constexpr auto mode_names = std::to_array<std::string_view>(
    {"arcade", "classic", "endless", "daily", "boss_rush", "caravan", "mission", "stage", "practice"});

std::string_view mode_name(Mode mode);

/// Returns the date in UTC as a number, such as 20270104. An Endless run with such a seed is that day's
/// Daily.
std::uint64_t daily_seed(std::int64_t seconds_since_1970);
/// Tells whether the seed is a date from the year 2000 to 2099.
bool is_daily_seed(std::uint64_t seed);
/// Returns the seed as a date, such as "2027-01-04".
std::string daily_date(std::uint64_t seed);

/// This holds the buttons that each player has held at any time.
struct ButtonsUsed {
    sim::Inputs held{};

    void add(const sim::Inputs& inputs);
    static ButtonsUsed in(std::span<const sim::Inputs> ticks);
};

bool has_practice_start(const sim::Setup& setup);
bool is_practice(const replay::Header& header);
bool is_assisted(replay::Flags flags, const sim::Setup& setup, ButtonsUsed buttons);

struct RunFacts {
    Mode mode = Mode::arcade;
    bool assisted = false;
    bool taken_over = false;
    bool stock = false;      ///< See replay::is_stock.
    int players = 1;         ///< This counts a second player who asked to join.
    bool continued = false;  ///< A player who had joined asked to continue. Only playing shows how often.
};

/// `mode` is what the carried files make of the run's stages, before practice is considered.
RunFacts facts_of(const replay::Header& header, std::span<const NamedBytes> files,
                  std::span<const sim::Inputs> inputs, Mode mode);

int players_in(const sim::World& world);
/// This counts both players' continues.
int continues_used(const sim::World& world);

}  // namespace starwake::play
