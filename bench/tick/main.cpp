#include <deque>

#include <fmt/format.h>
#include <hwy/targets.h>

#include "box2d_side.hpp"
#include "game_side.hpp"
#include "harness/harness.hpp"
#include "move_only.hpp"

namespace starwake::bench {
namespace {

constexpr Load arcade{200, 50, 2'000, 2};
constexpr Load swarm{2'000, 1'000, 100'000, 2};
constexpr Load tenth_swarm{200, 100, 10'000, 2};
constexpr Load ten_swarms{20'000, 10'000, 1'000'000, 2};
constexpr int settling_ticks = 400;
constexpr int rounds = 101;

std::vector<double> medians_of(const std::vector<std::function<void()>>& sides,
                               const std::function<void()>& between = {}) {
    return interleaved_medians(sides, rounds, between, Timer::processor);
}

double entities_of(Load load) {
    return load.shots + load.monsters + load.bullets;
}

/// Gives how many ticks are timed together.
int batch_of(Load load) {
    return std::max(800'000 / static_cast<int>(load.bullets), 1);
}

/// Runs a side until its things are spread as they will stay, and gives what runs one batch of it.
template <class Side>
std::function<void()> settled(Side& side, int batch) {
    for (int i = 0; i < settling_ticks; ++i) side.tick();
    return [&side, batch] {
        for (int i = 0; i < batch; ++i) side.tick();
    };
}

std::vector<std::pair<std::string, double>> work_done(const GameSide& game, Load load) {
    const Counts& counts = game.counts();
    const auto each_tick = [&](double count) { return count / static_cast<double>(game.world().tick); };
    const double replaced = static_cast<double>(counts.spawns) - entities_of(load);
    return {
        {"shot_hits_a_tick", each_tick(static_cast<double>(counts.shot_hits))},
        {"wall_hits_a_tick", each_tick(static_cast<double>(counts.bullets_blocked + counts.shots_blocked))},
        {"percent_replaced_a_tick", each_tick(replaced) * 100 / entities_of(load)}};
}

void against_box2d(const Session& session, const std::string& name, Load load,
                   Box2dSide::RockTest rock_test = Box2dSide::RockTest::after_grid) {
    if (!session.wants(name)) return;
    const Workload workload = make_workload(load);
    GameSide game{workload};
    Box2dSide peer{workload, rock_test};
    const int batch = batch_of(load);
    const auto times = medians_of({settled(game, batch), settled(peer, batch)}, [&] {
        if (game.counts() != peer.counts())
            throw std::runtime_error{name + ": the two sides found different hits"};
    });
    const char* peer_name = rock_test == Box2dSide::RockTest::always ? "Box2D tree, every bullet swept"
                                                                     : "Box2D tree and a wall grid";
    session.report({name, times[0] / batch, peer_name, times[1] / batch, work_done(game, load)});
}

/// Times a harder case, as a multiple of the usual swarm's tick.
void beside_swarm(const Session& session, const std::string& name, Load load) {
    if (!session.wants(name)) return;
    GameSide game{make_workload(load)};
    GameSide usual{make_workload(swarm)};
    const int batch = batch_of(load);
    const auto times = medians_of({settled(game, batch), settled(usual, batch_of(swarm))});
    Result result{.name = name, .ours_us = times[0] / batch, .facts = work_done(game, load)};
    result.facts.emplace_back("times_swarm", result.ours_us / (times[1] / batch_of(swarm)));
    session.report(result);
}

/// Times the arcade tick with craters and moving walls, and a copy of its world.
void beside_arcade(const Session& session, const std::string& name) {
    if (!session.wants(name)) return;
    Load load = arcade;
    load.layout = Layout::living;
    GameSide game{make_workload(load)};
    GameSide usual{make_workload(arcade)};
    const int batch = batch_of(load);
    sim::World snapshot;
    const auto copy = [&] {
        for (int i = 0; i < batch; ++i) snapshot = sim::World{game.world()};
    };
    const auto times = medians_of({settled(game, batch), settled(usual, batch), copy});
    const auto each_tick = [&](std::int64_t count) {
        return static_cast<double>(count) / static_cast<double>(game.world().tick);
    };
    session.report({.name = name,
                    .ours_us = times[0] / batch,
                    .facts = {{"times_arcade", times[0] / times[1]},
                              {"craters_a_tick", each_tick(game.counts().craters)},
                              {"pixels_dug_a_tick", each_tick(game.counts().pixels_dug)},
                              {"copy_us", times[2] / batch}}});
}

/// Runs ten swarms in one field against ten fields of one, which overflow the caches as much.
void beside_ten_fields(const Session& session, const std::string& name) {
    if (!session.wants(name)) return;
    GameSide together{make_workload(ten_swarms)};
    std::deque<GameSide> fields;
    std::vector<std::function<void()>> ticks;
    while (ticks.size() < 10) ticks.push_back(settled(fields.emplace_back(make_workload(swarm)), 1));
    const auto apart = [&] {
        for (const auto& tick : ticks) tick();
    };
    const auto times = medians_of({apart, settled(together, 1)});
    session.report(
        {.name = name, .ours_us = times[0], .facts = {{"ten_swarms_times_this", times[1] / times[0]}}});
}

void beside_moving_only(const Session& session, const std::string& name, Load load) {
    if (!session.wants(name)) return;
    GameSide game{make_workload(load)};
    const int batch = batch_of(load);
    sim::Columns columns = game.world().bullets.columns();
    const auto move = [&] {
        for (int i = 0; i < batch; ++i) move_only(columns);
    };
    const auto times = medians_of({move, settled(game, batch)});
    session.report(
        {.name = name, .ours_us = times[0] / batch, .facts = {{"tick_times_this", times[1] / times[0]}}});
}

void time_ticks(const Session& session) {
    against_box2d(session, "tick/arcade", arcade);
    against_box2d(session, "tick/swarm", swarm);
    against_box2d(session, "tick/no-grid/arcade", arcade, Box2dSide::RockTest::always);
    against_box2d(session, "tick/no-grid/swarm", swarm, Box2dSide::RockTest::always);
    beside_arcade(session, "tick/living");
    const auto swarm_in = [](Layout layout) {
        Load load = swarm;
        load.layout = layout;
        return load;
    };
    beside_swarm(session, "tick/walls-everywhere", swarm_in(Layout::boulders));
    beside_swarm(session, "tick/clump", swarm_in(Layout::clump));
    beside_swarm(session, "tick/tenth-swarm", tenth_swarm);
    beside_swarm(session, "tick/ten-swarms", ten_swarms);
    beside_ten_fields(session, "tick/ten-fields");
    beside_moving_only(session, "tick/move-only/swarm", swarm);
    beside_moving_only(session, "tick/move-only/ten-swarms", ten_swarms);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        against_box2d(session, fmt::format("tick/isa/{}/arcade", hwy::TargetName(target)), arcade);
        against_box2d(session, fmt::format("tick/isa/{}/swarm", hwy::TargetName(target)), swarm);
    }
}

}  // namespace
}  // namespace starwake::bench

int main(int argc, char** argv) {
    return starwake::bench::run(argc, argv, starwake::bench::time_ticks);
}
