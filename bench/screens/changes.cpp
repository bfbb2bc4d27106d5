// screens/*: from a key press to the first picture of the screen that it leads to, in a window with no
// display. "game" has the game's own content and a new player's folder; "crowded" has a mod of ten times its
// size, 500 replays and 2,000 scores.

#include <starwake/app/disk_content.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/app/window_desktop.hpp>
#include <starwake/bots/autopilot.hpp>
#include <starwake/platform/process.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/ui/screens.hpp>

#include "harness/harness.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <ctime>
#include <fstream>
#include <random>
#include <thread>

namespace starwake::bench {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t stored_run_ticks = std::int64_t{15} * 60 * ticks_per_second;

class HastyClock final : public platform::Clock {
public:
    platform::Nanoseconds now() override { return time_; }
    void sleep_until(platform::Nanoseconds moment) override { time_ = std::max(time_, moment); }

private:
    platform::Nanoseconds time_{};
};

class Stopwatch {
public:
    double wall_us() const {
        return std::chrono::duration<double, std::micro>{std::chrono::steady_clock::now() - wall_}.count();
    }
    double processor_us() const {
        return 1e6 * static_cast<double>(std::clock() - processor_) / CLOCKS_PER_SEC;
    }

private:
    std::chrono::steady_clock::time_point wall_ = std::chrono::steady_clock::now();
    std::clock_t processor_ = std::clock();
};

/// Leaves a suspended run of fifteen minutes, and copies of it as replays with scores.
void fill_folder(const fs::path& folder, const app::Mods& mods, int replays, int scores) {
    const play::RunPtr run = app::DiskContent{mods, {}}.start({.invulnerable = true}, 1);
    const sim::Inputs firing{sim::Input{}.hold(sim::Button::fire)};
    for (std::int64_t tick = 0; tick < stored_run_ticks; ++tick) run->timeline.play(firing);
    app::write_replay(folder / "suspended.replay",
                      replay::describe(run->timeline, run->header(), run->files()));
    fs::create_directories(folder / "replays/kept");
    for (int i = 0; i < replays; ++i)
        fs::copy_file(folder / "suspended.replay", folder / fmt::format("replays/kept/{}.replay", i));

    std::ofstream file{folder / "scores.json"};
    file << R"({"version": 1, "scores": [)";
    for (int i = 0; i < scores; ++i) {
        file << fmt::format(
            R"({}{{"id": "{}", "course": "stage {}", "ship": "kestrel", "mods": "", "initials": "ACE", "points": 1, "replay": "0.replay"}})",
            i > 0 ? "," : "", i, i / 10);
    }
    file << "]}";
}

play::Playback::InputSource autopilot_for(const Content& content) {
    return [autopilot = std::make_shared<bots::Autopilot>(content)](const sim::World& world) {
        return autopilot->next(world);
    };
}

/// The game on its title screen.
class TimedGame {
public:
    TimedGame(const Session& session, std::string name, const fs::path& folder, const app::Mods& mods)
        : session_(session),
          name_(std::move(name)),
          save_folder_{folder},
          content_service_{mods, folder / "mods"} {
        loop_.screens().apply(ui::push(ui::title_screen(context_)));
        loop_.frame();
        report("title", since_start_);
        rest();
    }

    /// A player looks at a screen for a moment, in which files are read in the background.
    void rest() {
        for (const Stopwatch watch; watch.wall_us() < 1.5e6; loop_.frame())
            std::this_thread::sleep_for(std::chrono::milliseconds{16});
    }

    /// ^ v > are arrows, ! is Enter, and e, t, b and f are Escape, Tab, Backspace and F3.
    void press(std::string_view keys) {
        constexpr std::array codes{SDL_SCANCODE_UP,        SDL_SCANCODE_DOWN,   SDL_SCANCODE_RIGHT,
                                   SDL_SCANCODE_RETURN,    SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,
                                   SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_F3};
        for (const char key : keys) {
            for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
                SDL_Event event{
                    .key = {.type = type, .keysym = {codes.at(std::string_view{"^v>!etbf"}.find(key))}}};
                SDL_PushEvent(&event);
            }
            loop_.frame();
        }
    }

    /// Times the last of the keys, after which the stack is `depth` deep.
    void time(std::string_view change, std::string_view keys, std::size_t depth) {
        press(keys.substr(0, keys.size() - 1));
        const Stopwatch watch;
        press(keys.substr(keys.size() - 1));
        finish(change, watch, depth);
    }

    /// Times the screen on top, until it gives way by itself.
    void time_wait(std::string_view change, std::size_t depth, bool last_frame_only) {
        Stopwatch watch;
        for (const ui::Screen* top = &loop_.screens().top(); top == &loop_.screens().top(); loop_.frame()) {
            if (last_frame_only) watch = {};
        }
        finish(change, watch, depth);
    }

private:
    void finish(std::string_view change, const Stopwatch& watch, std::size_t depth) {
        if (loop_.screens().depth() != depth)
            throw std::runtime_error{fmt::format("{} led to another screen", change)};
        report(change, watch);
    }

    void report(std::string_view change, const Stopwatch& watch) const {
        session_.report({.name = fmt::format("{}/{}", name_, change),
                         .ours_us = watch.wall_us(),
                         .facts = {{"processor_us", watch.processor_us()}}});
    }

    Stopwatch since_start_;
    const Session& session_;
    std::string name_;
    HastyClock clock_;
    app::SaveFolder save_folder_;
    app::PlayerSaves records_{save_folder_};
    app::DiskContent content_service_;
    app::WindowDesktop desktop_{
        content_service_, {.window_width = field_width, .window_height = field_height}, {}};
    ui::Services services_{content_service_, records_, [] { return 1; }, autopilot_for};
    ui::UiContext context_{services_, desktop_.art()};
    app::Loop loop_{{desktop_, clock_, context_, content_service_, records_, save_folder_}};
};

void time_menus(TimedGame& game) {
    game.time("title-sound", "v", 1);
    game.time("hangar", "v!", 2);
    game.time("back", "e", 1);
    game.time("practice", "v!", 2);
    game.time("practice-launch", "!", 3);
    game.time("practice-leave", "e^^!", 2);
    game.time("scores", "ev!", 2);
    game.time("replays", "ev!", 2);
    game.time("keep", "t", 2);
    game.time("ask-to-delete", "b", 3);
    game.time("delete", "v!", 2);
    game.time("open-replay", "^!", 3);
    game.time_wait("retrace-replay", 3, false);
    game.time("leave-replay", "e", 2);
    game.time("mods", "ev!", 2);
    game.time("mod-on", "!", 2);
    game.rest();
    game.time("mod-off", "!", 2);
    game.rest();
    game.time("options", "ev!", 2);
    game.time("display", "!", 3);
    game.time("controls", "ev!", 3);
    game.time("bindings", "!", 4);
    game.time("access", "eev!", 3);
    game.time("credits", "ev!", 3);
    game.press("eevv");
}

void time_runs(TimedGame& game) {
    game.time("continue", "!", 2);
    game.time_wait("retrace-continued", 2, false);
    game.time("pause", "e", 3);
    game.time("still", "f", 3);
    game.time("suspend", "f!^^!", 1);
    game.time_wait("demo", 2, true);
    game.time("play", "ev!", 2);
    game.time("restart", "evv!", 2);
    game.time_wait("review", 3, true);
    game.time("result", "e", 3);
    game.time("play-again", "t", 2);
    game.time("leave", "e^^!", 1);
}

void time_changes(const Session& session, const std::string& name, bool tenfold, bool crowded) {
    if (!session.wants(name)) return;
    const fs::path folder =
        fs::temp_directory_path() / fmt::format("starwake-bench-{}", std::random_device{}());
    const app::Mods mods = tenfold ? app::Mods{folder / "tenfold"} : app::Mods{};
    if (tenfold && platform::ChildProcess{{"python3", STARWAKE_MOD_MAKER, mods[0].string()}}.finish() != 0)
        throw std::runtime_error{"the large mod could not be made"};
    platform::write_atomically(folder / "mods/a_mod/stages/extra.toml", "name = 'Extra'\n");
    fill_folder(folder, mods, crowded ? 500 : 2, crowded ? 2000 : 1);
    {
        TimedGame game{session, name, folder, mods};
        time_menus(game);
        time_runs(game);
    }
    fs::remove_all(folder);
}

}  // namespace
}  // namespace starwake::bench

int main(int argc, char** argv) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    return starwake::bench::run(argc, argv, [](const starwake::bench::Session& session) {
        starwake::bench::time_changes(session, "screens/game", false, false);
        starwake::bench::time_changes(session, "screens/tenfold", true, false);
        starwake::bench::time_changes(session, "screens/crowded", true, true);
    });
}
