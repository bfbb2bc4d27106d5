#include <starwake/platform/allocator.hpp>
#include <starwake/platform/clock.hpp>
#include <starwake/platform/window.hpp>

#include "benchmarks.hpp"
#include "digging_mod.hpp"
#include "stage_run.hpp"

namespace starwake::bench {
namespace {

/// Returns microseconds for the tick, the draw list, compositing and presenting.
double timed_frame(StageRun& run, const sim::Inputs& inputs, platform::Window& window) {
    platform::SystemClock clock;
    const platform::Nanoseconds start = clock.now();
    window.poll();
    run.tick(inputs);
    window.present(run.draw(window.picture_size()), run.art());
    platform::trim_heap_periodically();
    return std::chrono::duration<double, std::micro>{clock.now() - start}.count();
}

Result spread_of(std::string name, const std::vector<double>& times) {
    const auto misses_a_frame = [](double us) { return us > 33'000; };
    return {.name = std::move(name),
            .ours_us = percentile(times, 0.5),
            .facts = {{"p99_us", percentile(times, 0.99)},
                      {"worst_us", percentile(times, 1)},
                      {"worst_frame", std::ranges::max_element(times) - times.begin()},
                      {"first_us", times.front()},
                      {"over_33_ms", std::ranges::count_if(times, misses_a_frame)},
                      {"frames", times.size()}}};
}

void swarm_frames(const Session& session, Screen& screen) {
    screen.open();
    platform::Window window{"swarm", {.renderer = platform::RendererChoice::cpu}};
    StageRun run{"swarm"};
    while (run.world().tick < 10 * ticks_per_second) run.tick({});
    timed_frame(run, {}, window);
    std::vector<double> times;
    std::size_t fewest = run.world().bullets.size();
    while (times.size() < 600) {
        times.push_back(timed_frame(run, {}, window));
        fewest = std::min<std::size_t>(fewest, run.world().bullets.size());
    }
    Result result = spread_of("game/swarm", times);
    result.facts.emplace_back("fewest_bullets", fewest);
    session.report(result);
}

/// The ship sweeps from side to side, so that its fire keeps meeting fresh rock.
void digging_frames(const Session& session, Screen& screen) {
    screen.open();
    write_digging_mod(screen.folder() / "digging");
    platform::Window window{"digging", {.size = {1920, 1080}, .renderer = platform::RendererChoice::cpu}};
    StageRun run{
        app::RunOptions{.stage = "quarry", .mods = {screen.folder() / "digging"}, .invulnerable = true}};
    run.art().stop_waiting();
    std::vector<double> times;
    while (times.size() < 40 * ticks_per_second) {
        const sim::Button way = (times.size() + 20) % 80 < 40 ? sim::Button::left : sim::Button::right;
        times.push_back(timed_frame(run, {sim::Input{}.hold(way).hold(sim::Button::fire)}, window));
    }
    Result result = spread_of("game/digging", times);
    result.facts.emplace_back("pixels_dug", run.world().players[0].tally.dug);
    result.facts.emplace_back("carried_walls", run.world().carried_walls.size());
    session.report(result);
}

/// Times every frame of every stage with no rest between them, so sprites get less time to preload than in
/// play.
void campaign_frames(const Session& session, Screen& screen) {
    const bool whole = session.wants("game/campaign");
    std::vector<double> all;
    for (const std::string& stage : campaign_stages(Secrets::included)) {
        const std::string name = "game/campaign/" + stage;
        if (!session.wants(name)) continue;
        screen.open();
        platform::Window window{stage, {.size = {1920, 1080}, .renderer = platform::RendererChoice::cpu}};
        StageRun run{stage};
        run.art().stop_waiting();  // as in the game, once the title is up
        std::vector<double> times;
        for (const sim::Inputs& inputs : run.autopilot_inputs())
            times.push_back(timed_frame(run, inputs, window));
        session.report(spread_of(name, times));
        all.insert(all.end(), times.begin(), times.end());
    }
    if (whole) session.report(spread_of("game/campaign", all));
}

}  // namespace

void game_frames(const Session& session, Screen& screen) {
    if (session.wants("game/swarm")) swarm_frames(session, screen);
    if (session.wants("game/digging")) digging_frames(session, screen);
    campaign_frames(session, screen);
}

}  // namespace starwake::bench
