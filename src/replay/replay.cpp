#include <starwake/replay/replay.hpp>

#include <fmt/format.h>

#include <charconv>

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

std::array<int, 3> release_numbers(std::string_view release) {
    std::array<int, 3> numbers{};
    for (int& number : numbers) {
        const char* end = std::from_chars(release.data(), release.data() + release.size(), number).ptr;
        release.remove_prefix(std::min<std::size_t>(release.size(), end - release.data() + 1));
    }
    return numbers;
}

std::int32_t stages_cleared(const sim::World& world) {
    return world.stage.number + (world.outcome == sim::Outcome::cleared ? 1 : 0);
}

}  // namespace

std::string this_release() {
    return STARWAKE_VERSION;
}

NewerReplay::NewerReplay(std::string_view release)
    : BadReplay{fmt::format("this replay is from a newer release, Starwake {}; this is {}", release,
                            this_release())} {}

bool is_from_newer_release(const Header& header) {
    return release_numbers(header.release) > release_numbers(this_release());
}

Header describe(const sim::World& world, const Content& content, Header header) {
    header.setup = world.setup;
    header.stages.clear();
    for (const StageId stage : world.setup.stages) header.stages.push_back(content.stages[stage].id);
    for (int player = 0; player < sim::player_limit; ++player) {
        header.ships[player] = content.ships[world.setup.ships[player]].id;
    }
    header.ticks = world.tick;
    header.outcome = world.outcome;
    header.score = sim::total_score(world);
    header.stages_cleared = stages_cleared(world);
    header.last_check = run_check(world);
    return header;
}

Replay describe(const Timeline& timeline, Header header, std::vector<NamedBytes> content) {
    return {describe(timeline.world(), timeline.content(), std::move(header)),
            std::move(content),
            {timeline.inputs().begin(), timeline.inputs().begin() + timeline.tick()},
            {timeline.checks().begin(), timeline.checks().begin() + timeline.tick()}};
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
    const bool same_end = run_check(world) == replay.header.last_check && !false_claim(replay.header, world);
    return same_end ? std::nullopt : std::optional{world.tick};
}

std::optional<std::string> false_claim(const Header& header, const sim::World& end) {
    constexpr std::array outcomes{"an unfinished run", "a clear", "a game over"};
    if (header.score != sim::total_score(end))
        return fmt::format("it claims {} points, but scores {}", header.score, sim::total_score(end));
    if (header.outcome != end.outcome) {
        return fmt::format("it claims {}, but is {}", outcomes.at(static_cast<std::size_t>(header.outcome)),
                           outcomes.at(static_cast<std::size_t>(end.outcome)));
    }
    if (header.stages_cleared != stages_cleared(end))
        return fmt::format("it claims {} stages, but clears {}", header.stages_cleared, stages_cleared(end));
    return std::nullopt;
}

}  // namespace starwake::replay
