#include "trial.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

namespace starwake::trial {

sim::Setup Trial::setup(StageId stage, Difficulty difficulty, int seed) const {
    const std::vector<ShipId>& ships = content.campaign.ships;
    const ShipId own = content.stages[stage].ship;
    return {.stages = {stage},
            .ships = {own ? own : ships[(seed - 1) % ships.size()]},
            .difficulty = difficulty,
            .seed = static_cast<std::uint64_t>(seed)};
}

std::string Trial::name(StageId stage, Difficulty difficulty) const {
    return fmt::format("{} | {}", content.stages[stage].id, difficulty_names[static_cast<int>(difficulty)]);
}

bool Trial::print_table(const std::vector<std::string>& headings,
                        bool (*print_rows)(const Trial&, StageId, Difficulty)) const {
    fmt::print("| Stage | Difficulty | {} |\n|{}|\n", fmt::join(headings, " | "),
               fmt::join(std::vector<std::string>(headings.size() + 2, "---"), "|"));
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
