#include <starwake/play/run.hpp>

#include <starwake/base/user_error.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace starwake::play {

bool Run::keeps_seed() const {
    return seed_chosen || taken_over || mode == Mode::endless || mode == Mode::practice;
}

replay::Header Run::header() const {
    return {.recorded_at = std::time(nullptr),
            .mods = mods,
            .flags = {.assisted = assisted, .practice = is_practice(), .taken_over = taken_over}};
}

std::optional<std::string> discrepancy(const Run& run) {
    if (!run.claims) return std::nullopt;
    const std::vector<std::uint8_t>& recorded = run.claims->checks;
    const auto difference = std::ranges::mismatch(recorded, run.timeline.checks()).in1;
    if (difference == recorded.end()) return replay::false_claim(run.claims->header, run.timeline.world());
    return fmt::format("from second {} on, it is not the run that was recorded",
                       (difference - recorded.begin()) / ticks_per_second);
}

sim::Setup remap_ids(sim::Setup setup, const Content& from, const Content& to) {
    for (StageId& stage : setup.stages) {
        const std::string& id = from.stages[stage].id;
        stage = to.stages.find(id);
        if (!stage) throw UserError{fmt::format("The stage \"{}\" is no longer there.", id)};
    }
    for (ShipId& ship : setup.ships) {
        if (ship) ship = to.ships.find(from.ships[ship].id);
    }
    return setup;
}

}  // namespace starwake::play
