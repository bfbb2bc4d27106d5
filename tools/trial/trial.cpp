#include "trial.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

namespace starwake::trial {

sim::Setup Trial::setup(StageId stage, Difficulty difficulty, int number) const {
    const std::vector<ShipId>& fleet = ships.empty() ? content.campaign.ships : ships;
    const ShipId own = ships.empty() ? content.stages[stage].ship : ShipId{};
    const int seed = first_seed + number - 1;
    return {.stages = {stage},
            .ships = {own ? own : fleet[(seed - 1) % fleet.size()]},
            .difficulty = difficulty,
            .seed = static_cast<std::uint64_t>(seed),
            .start_clock = start.clock,
            .start_phase = start.phase,
            .power = power};
}

std::string Trial::name(StageId stage, Difficulty difficulty) const {
    return fmt::format("{} | {}", content.stages[stage].id, difficulty_names[static_cast<int>(difficulty)]);
}

void print_headings(std::string_view subject, const std::vector<std::string>& headings) {
    fmt::print("| {} | Difficulty | {} |\n|{}|\n", subject, fmt::join(headings, " | "),
               fmt::join(std::vector<std::string>(headings.size() + 2, "---"), "|"));
}

bool Trial::print_table(const std::vector<std::string>& headings,
                        bool (*print_rows)(const Trial&, StageId, Difficulty)) const {
    print_headings("Stage", headings);
    bool well = true;
    for (const StageId stage : stages) {
        for (const Difficulty difficulty : difficulties) {
            well = print_rows(*this, stage, difficulty) && well;
            static_cast<void>(std::fflush(stdout));
        }
    }
    return well;
}

}  // namespace starwake::trial
