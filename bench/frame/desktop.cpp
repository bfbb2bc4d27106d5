#include <starwake/app/game_data.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/platform/storage.hpp>

#include "benchmarks.hpp"

#include "watched_game.hpp"

#include <random>
#include <regex>
#include <thread>
#include <utility>

namespace starwake::bench {
namespace {

using namespace std::chrono_literals;
using std::this_thread::sleep_for;

double in_microseconds(platform::Nanoseconds time) {
    return std::chrono::duration<double, std::micro>{time}.count();
}

Result time_to_title(Screen& screen) {
    std::vector<double> times;
    std::vector<double> cpu_times;
    while (times.size() < 9) {
        const WatchedGame game{screen, {}};
        cpu_times.push_back(in_microseconds(game.cpu_time()));
        times.push_back(in_microseconds(game.time_to_first_picture()));
    }
    return {.ours_us = percentile(times, 0.5),
            .facts = {{"worst_us", percentile(times, 1)}, {"cpu_us", percentile(cpu_times, 0.5)}}};
}

/// Measures the time between pictures, and the memory used, over half a minute of the campaign with fire
/// held.
Result play_as_seen(Screen& screen) {
    WatchedGame game{screen, {"play", "--invulnerable"}};
    game.key("z", true);
    sleep_for(1s);
    game.catch_up();
    std::vector<double> gaps(1800);
    platform::Nanoseconds last = game.next_picture();
    for (double& gap : gaps) {
        const platform::Nanoseconds now = game.next_picture();
        gap = in_microseconds(now - std::exchange(last, now));
    }
    game.key("z", false);
    return {.ours_us = percentile(gaps, 0.5),
            .facts = {{"p1_us", percentile(gaps, 0.01)},
                      {"p99_us", percentile(gaps, 0.99)},
                      {"worst_us", percentile(gaps, 1)},
                      {"resident_mib", game.memory("VmRSS")},
                      {"peak_mib", game.memory("VmHWM")}}};
}

/// Writes the game's own rules, with enough lives and safety after each for held keys to see the campaign
/// through.
std::filesystem::path write_tough_mod(const Screen& screen) {
    std::string rules = read_file(app::game_assets() / "rules.toml", 1 << 20);
    rules = std::regex_replace(rules, std::regex{"\nspare = .*"}, "\nspare = 30");
    rules = std::regex_replace(rules, std::regex{"\nsafety = .*"}, "\nsafety = 120");
    platform::write_atomically(screen.folder() / "tough/rules.toml", rules);
    return screen.folder() / "tough";
}

/// Measures memory from the title through every stage and the ending, until the replay is saved, with sound,
/// on a fast clock.
Result campaign_memory(Screen& screen) {
    constexpr int speed = 20;
    constexpr gfx::PixelSize default_window_at_1080p{1632, 918};
    WatchedGame game{screen, {"--mod", write_tough_mod(screen)}, speed, default_window_at_1080p};
    const auto run_contest = [&](const char* key, std::chrono::milliseconds time) {
        game.key(key, true);
        sleep_for(time / speed);
        game.key(key, false);
    };
    sleep_for(200ms);
    run_contest("Return", 200ms);
    game.key("z", true);
    const std::filesystem::path replays = screen.folder() / "starwake/replays/recent";
    std::vector<double> resident;
    while (!std::filesystem::exists(replays)) {
        if (resident.size() > 2000) throw std::runtime_error{"the campaign does not end"};
        run_contest(resident.size() % 2 == 0 ? "Left" : "Right", 400ms);
        sleep_for(7000ms / speed);
        game.catch_up();
        resident.push_back(game.memory("VmRSS"));
    }
    game.key("z", false);
    sleep_for(1s);
    const double peak = game.memory("VmHWM");
    const replay::Header run =
        app::open_replay(std::filesystem::directory_iterator { replays } -> path()).replay.header;
    if (run.outcome != sim::Outcome::cleared) throw std::runtime_error{"the campaign was not cleared"};
    return {.ours_us = in_microseconds(game.cpu_time()),
            .facts = {{"peak_mib", peak}, {"median_mib", percentile(resident, 0.5)}, {"ticks", run.ticks}}};
}

/// Measures microseconds on a core in each second, so 20,000 is 2%.
Result cost_of_rest(Screen& screen, const std::vector<std::string>& arguments, bool hidden) {
    WatchedGame game{screen, arguments};
    sleep_for(1s);
    if (hidden) game.hide();
    for (const bool down : {true, false}) {
        if (!hidden) game.key("Escape", down);
    }
    sleep_for(2s);
    const platform::Nanoseconds before = game.cpu_time();
    sleep_for(5s);
    const double each_second = in_microseconds(game.cpu_time() - before) / 5;
    return {.ours_us = each_second, .facts = {{"percent_of_a_core", each_second / 10'000}}};
}

/// Writes a white square for a ship on a black stage, so that one step of it is plain to see.
std::filesystem::path write_plain_mod(const Screen& screen) {
    std::filesystem::path mod = screen.folder() / "plain";
    platform::write_atomically(mod / "stages/plain.toml",
                               "seconds = 0\nscroll_speed = 0\nship = 'classic'\nstart = [300, 500]\n"
                               "[background]\ncolour = [0, 0, 0]\nstars = 0\n");
    platform::write_atomically(mod / "sprites/classic.svg",
                               "<svg viewBox='0 0 1 1'><rect width='1' height='1' fill='#ffffff'/></svg>");
    return mod;
}

/// Measures the time from a key going down, at a random moment of a frame, to the first picture in which the
/// ship has moved.
Result key_to_picture(Screen& screen) {
    WatchedGame game{screen, {"play", "--stage", "plain", "--mod", write_plain_mod(screen)}};
    sleep_for(5s);
    const auto is_ship = [&](int x) { return game.brightest({x, 500, x + 1, 501}) > 200; };
    platform::SystemClock clock;
    std::mt19937 random{1};
    std::vector<double> delays;
    for (int direction = 1; delays.size() < 100; direction = -direction) {
        int beyond = direction > 0 ? 599 : 0;
        while (!is_ship(beyond - direction)) {
            beyond -= direction;
            if (beyond < 1 || beyond > 598) throw std::runtime_error{"the ship cannot be seen"};
        }
        sleep_for(1us * (random() % 16'667));
        const char* const key = direction > 0 ? "Right" : "Left";
        game.catch_up();
        const platform::Nanoseconds pressed = clock.now();
        game.key(key, true);
        platform::Nanoseconds shown = game.next_picture();
        while (!is_ship(beyond)) {
            shown = game.next_picture();
            if (shown - pressed > 5s) throw std::runtime_error{"the ship does not move"};
        }
        game.key(key, false);
        delays.push_back(in_microseconds(shown - pressed));
        sleep_for(100ms);
    }
    return {.ours_us = percentile(delays, 0.5),
            .facts = {{"least_us", percentile(delays, 0)}, {"worst_us", percentile(delays, 1)}}};
}

}  // namespace

void desktop_behaviour(const Session& session, Screen& screen) {
    const auto measure = [&](const char* name, auto take) {
        if (!session.wants(name)) return;
        Result result = take();
        result.name = name;
        session.report(result);
    };
    measure("desktop/title", [&] { return time_to_title(screen); });
    measure("desktop/play", [&] { return play_as_seen(screen); });
    measure("desktop/campaign_memory", [&] { return campaign_memory(screen); });
    measure("desktop/paused", [&] { return cost_of_rest(screen, {"play"}, false); });
    measure("desktop/watching", [&] { return cost_of_rest(screen, {"play", "--watch"}, false); });
    measure("desktop/minimised", [&] { return cost_of_rest(screen, {"play"}, true); });
    measure("desktop/key_to_picture", [&] { return key_to_picture(screen); });
}

}  // namespace starwake::bench
