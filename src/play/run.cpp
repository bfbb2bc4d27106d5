#include <starwake/language/tr.hpp>
#include <starwake/play/run.hpp>

#include <starwake/base/user_error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ctime>

namespace starwake::play {

bool Run::keeps_seed() const {
    return seed_chosen || taken_over || is_endless() || mode == Mode::mission || mode == Mode::practice;
}

replay::Header Run::header() const {
    return {.recorded_at = std::time(nullptr),
            .mods = mods,
            .flags = {.assisted = assisted, .practice = is_practice(), .taken_over = taken_over}};
}

std::vector<std::string> scored_mods(std::vector<std::string> mods,
                                     const std::vector<std::string>& cosmetic) {
    for (const std::string& name : cosmetic) std::erase(mods, name);
    return mods;
}

TableKey table_of(const Run& run, int player) {
    const sim::World& world = run.timeline.world();
    const Content& content = run.timeline.content();
    const std::string course =
        course_name(run.mode, content.stages[world.setup.stages.front()].id, world.setup.seed);
    const std::vector<std::string> mods = scored_mods(run.mods, run.cosmetic_mods);
    const bool altered = mods.empty() && !run.stock;
    const bool is_old = world.setup.rules_version == sim::first_rules_version;
    return {course,
            content.ships[world.players.at(player).ship_kind].id,
            world.setup.difficulty,
            altered ? std::string{altered_rules} : fmt::format("{}", fmt::join(mods, mods_joint)),
            run.assisted,
            players_in(world),
            std::string{is_old ? release_of_old_table(course) : present_release}};
}

std::optional<std::string> discrepancy(const Run& run) {
    if (!run.claims) return std::nullopt;
    const std::vector<std::uint8_t>& recorded = run.claims->checks;
    const auto difference = std::ranges::mismatch(recorded, run.timeline.checks()).in1;
    if (difference == recorded.end()) return replay::false_claim(run.claims->header, run.timeline.world());
    return tr("from second {0} on, it is not the run that was recorded",
              (difference - recorded.begin()) / ticks_per_second);
}

sim::Setup remap_ids(sim::Setup setup, const Content& from, const Content& to) {
    for (StageId& stage : setup.stages) {
        const std::string& id = from.stages[stage].id;
        stage = to.stages.find(id);
        if (!stage) throw UserError{tr("The stage \"{0}\" is no longer there.", id)};
    }
    for (ShipId& ship : setup.ships) {
        if (ship) ship = to.ships.find(from.ships[ship].id);
    }
    return setup;
}

}  // namespace starwake::play
