#include "scorekeeper.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>

namespace starwake::ui {

TableKey table_of(const Run& run, int player) {
    const sim::World& world = run.timeline.world();
    const Content& content = run.timeline.content();
    std::string course{mode_name(run.mode)};
    if (run.mode == Mode::stage) course += " " + content.stages[world.setup.stages.front()].id;
    return {course, content.ships[world.players.at(player).ship_kind].id, world.setup.difficulty,
            fmt::format("{}", fmt::join(run.mods, " + ")), run.assisted};
}

void Scorekeeper::enter(const Run& run, int player) {
    const sim::World& world = run.timeline.world();
    const sim::Player& flier = world.players.at(player);
    if (standings_.at(player) || !run.counts() || !flier.joined || flier.score <= 0) return;
    const Score score{.id = fmt::format("{}/{}/{}", run.replay_name, player + 1, flier.continues_used),
                      .table = table_of(run, player),
                      .initials = shell_.settings.initials,
                      .points = flier.score,
                      .stage = world.progress.number + 1,
                      .cleared = world.outcome == sim::Outcome::cleared,
                      .date = std::time(nullptr),
                      .replay = run.replay_name};
    shell_.host.records.put_score(score);
    standings_.at(player) = {score, shell_.host.records.scores().rank(score)};
}

void Scorekeeper::sign(int player, const std::string& initials) {
    std::optional<Standing>& standing = standings_.at(player);
    if (!standing) return;
    standing->score.initials = initials;
    shell_.host.records.put_score(standing->score);
    if (player == 0) shell_.settings.initials = initials;
}

}  // namespace starwake::ui
