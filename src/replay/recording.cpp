// Between a timeline and a replay.

#include <fmt/format.h>

#include <starwake/replay/replay_file.hpp>
#include <starwake/replay/state_hash.hpp>
#include <starwake/sim/queries.hpp>

namespace starwake::replay {
namespace {

template <typename Definition>
Id<Definition> find_carried(const Catalogue<Definition>& catalogue, const std::string& id,
                            std::string_view kind) {
    const Id<Definition> found = catalogue.find(id);
    if (!found)
        throw BadReplay{fmt::format("this replay is damaged: it does not carry its {} '{}'", kind, id)};
    return found;
}

}  // namespace

Replay describe(const Timeline& timeline, Header header, std::vector<ContentFile> content) {
    const sim::World& world = timeline.world();
    header.setup = world.setup;
    header.stages.clear();
    for (const StageId stage : world.setup.stages)
        header.stages.push_back(timeline.content().stages[stage].id);
    for (int player = 0; player < sim::player_limit; ++player) {
        header.ships[player] = timeline.content().ships[world.setup.ships[player]].id;
    }
    header.assisted = header.assisted || world.setup.invulnerable;
    header.ticks = world.tick;
    header.outcome = world.outcome;
    header.score = sim::total_score(world);
    header.stages_cleared = world.progress.number + (world.outcome == sim::Outcome::cleared ? 1 : 0);
    header.last_check = run_check(world);
    return {std::move(header),
            std::move(content),
            {timeline.inputs().begin(), timeline.inputs().begin() + world.tick},
            {timeline.checks().begin(), timeline.checks().begin() + world.tick}};
}

sim::Setup setup_for(const Header& header, const Content& content) {
    sim::Setup setup = header.setup;
    setup.stages.clear();
    for (const std::string& stage : header.stages)
        setup.stages.push_back(find_carried(content.stages, stage, "stage"));
    for (int player = 0; player < sim::player_limit; ++player) {
        setup.ships[player] = find_carried(content.ships, header.ships[player], "ship");
    }
    return setup;
}

std::optional<std::int64_t> first_difference(const Replay& replay, Timeline& timeline,
                                             const std::function<void(std::int64_t tick)>& on_progress) {
    for (std::int64_t tick = timeline.tick(); tick < std::ssize(replay.checks); ++tick) {
        if (on_progress && tick % ticks_per_second == 0) on_progress(tick);
        timeline.advance();
        if (timeline.tick() == tick || timeline.checks()[tick] != replay.checks[tick]) return tick + 1;
    }
    const sim::World& world = timeline.world();
    const Header& header = replay.header;
    const bool same_end = run_check(world) == header.last_check && sim::total_score(world) == header.score &&
                          world.outcome == header.outcome;
    return same_end ? std::nullopt : std::optional{world.tick};
}

}  // namespace starwake::replay
