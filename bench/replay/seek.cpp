// replay/seek: jumps to random ticks of a whole campaign, flown by the autopilot on hard.

#include <algorithm>
#include <chrono>

#include <starwake/app/game_data.hpp>
#include <starwake/bots/autopilot.hpp>

#include "harness/harness.hpp"

namespace starwake::bench {
namespace {

constexpr int seeks = 2000;

void seek_in_campaign(const Session& session) {
    if (!session.wants("replay/seek")) return;
    app::GameData data{{}};
    const sim::Setup setup = app::prepare_run(data, {.difficulty = Difficulty::hard}, 1);
    replay::Timeline timeline{data.loaded().content, setup};
    bots::Autopilot autopilot{data.content()};
    while (timeline.world().outcome == sim::Outcome::running) timeline.play(autopilot.next(timeline.world()));

    Rng rng{1};
    std::vector<double> times;
    for (int i = 0; i < seeks; ++i) {
        const std::int32_t tick = rng.between(0, static_cast<std::int32_t>(timeline.length()));
        const auto start = std::chrono::steady_clock::now();
        timeline.seek(tick);
        times.push_back(
            std::chrono::duration<double, std::micro>{std::chrono::steady_clock::now() - start}.count());
    }
    std::ranges::sort(times);
    session.report({.name = "replay/seek",
                    .ours_us = times[seeks / 2],
                    .facts = {{"worst_us", times.back()},
                              {"ticks", static_cast<double>(timeline.length())},
                              {"snapshot_bytes", static_cast<double>(timeline.snapshot_bytes())}}});
}

}  // namespace
}  // namespace starwake::bench

int main(int argc, char** argv) {
    return starwake::bench::run(argc, argv, starwake::bench::seek_in_campaign);
}
