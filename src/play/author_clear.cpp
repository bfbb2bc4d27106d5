#include <starwake/play/author_clear.hpp>

#include <starwake/play/run.hpp>

#include <algorithm>

namespace starwake::play {

const AuthorClear* clear_to_beat(const Run& run) {
    if (!run.author_clears || !run.is_ranked()) return nullptr;
    const sim::Setup& setup = run.timeline.world().setup;
    const auto id_of = [&](StageId stage) -> const std::string& {
        return run.timeline.content().stages[stage].id;
    };
    const auto merit = [&](const AuthorClear& clear) {
        return std::pair{clear.setup.difficulty == setup.difficulty, clear.score};
    };
    const AuthorClear* best = nullptr;
    for (const AuthorClear& clear : *run.author_clears) {
        if (std::ranges::equal(setup.stages, clear.stages, {}, id_of) &&
            (best == nullptr || merit(clear) > merit(*best)))
            best = &clear;
    }
    return best;
}

bool competes_with(const Run& run, const AuthorClear& clear) {
    const sim::World& world = run.timeline.world();
    return !run.assisted && world.setup.difficulty == clear.setup.difficulty &&
           players_in(world) <= clear.players;
}

}  // namespace starwake::play
