// screens/*: from a key press to the first picture of the screen that it leads to, in a window with no
// display. "game" has the game's own content and a new player's folder; "crowded" has a mod of ten times its
// size, 500 replays and 2,000 scores.

#include <starwake/app/disk_content.hpp>
#include <starwake/app/disk_online.hpp>
#include <starwake/app/editing.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/app/window_desktop.hpp>
#include <starwake/bots/autopilot.hpp>
#include <starwake/editor/screens.hpp>
#include <starwake/platform/process.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/ui/screens.hpp>

#include "harness/harness.hpp"
#include "support/fake_network.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <ctime>
#include <fstream>
#include <random>
#include <thread>
#include <typeinfo>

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
        services_.online = &online_;
        services_.make_editor = [this](ui::UiContext& shared) {
            return editor::start_screen(shared, app::editor_environment(content_service_, clock_));
        };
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

    /// Times the last of the keys, which must lead to a screen with `screen` in the name of its class.
    void time(std::string_view change, std::string_view keys, std::string_view screen) {
        press(keys.substr(0, keys.size() - 1));
        const Stopwatch watch;
        press(keys.substr(keys.size() - 1));
        finish(change, watch, screen);
    }

    /// Times the screen on top, until it gives way by itself.
    void time_wait(std::string_view change, std::string_view screen, bool last_frame_only) {
        Stopwatch watch;
        for (const ui::Screen* top = &loop_.screens().top(); top == &loop_.screens().top(); loop_.frame()) {
            if (last_frame_only) watch = {};
        }
        finish(change, watch, screen);
    }

private:
    void finish(std::string_view change, const Stopwatch& watch, std::string_view screen) {
        const ui::Screen& top = loop_.screens().top();
        const std::string_view reached = typeid(top).name();
        if (reached.find(screen) == std::string_view::npos)
            throw std::runtime_error{fmt::format("{} led to {}, and not to {}", change, reached, screen)};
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
    test::FakeNetwork network_{std::make_shared<test::FakeInternet>(), clock_};
    app::DiskOnline online_{{network_, clock_, content_service_, records_, save_folder_}};
    app::WindowDesktop desktop_{
        content_service_, {.window_width = field_width, .window_height = field_height}, {}};
    ui::Services services_{content_service_, records_, [] { return 1; }, autopilot_for};
    ui::UiContext context_{services_, desktop_.art()};
    app::Loop loop_{{desktop_, clock_, context_, content_service_, records_, save_folder_}};
};

// Each of these starts on the title screen, at the row where the one before it ended.

void time_modes(TimedGame& game) {
    game.time("title-sound", "v", "Title");
    game.time("modes", "v!", "Modes");
    game.time("hangar", "!", "Hangar");
    game.time("back", "e", "Modes");
    game.time("missions", ">!", "Missions");
    game.time("mission-launch", "!", "Play");
    game.time("mission-leave", "e^^!", "Missions");
    game.time("online", "eev!", "Online");
    game.time("practice", "ev!", "Practice");
    game.time("practice-launch", "!", "Play");
    game.time("practice-leave", "e^^!", "Practice");
    game.press("e");
}

void time_records(TimedGame& game) {
    game.time("career", "v!", "Career");
    game.time("phases", "!", "Phases");
    game.time("bests", "ev!", "Bests");
    game.time("music-room", "evv!", "MusicRoom");
    game.time("scores", "eev!", "Scores");
    game.time("replays", "ev!", "Replays");
    game.time("keep", "t", "Replays");
    game.time("ask-to-delete", "b", "Page");
    game.time("delete", "v!", "Replays");
    game.time("open-replay", "^!", "ReplayLoading");
    game.time_wait("retrace-replay", "Viewer", false);
    game.time("leave-replay", "e", "Replays");
    game.press("e");
}

void time_settings(TimedGame& game) {
    game.time("mods", "v!", "Mods");
    game.time("mod-on", "!", "Mods");
    game.rest();
    game.time("mod-off", "!", "Mods");
    game.rest();
    game.time("make", "ev!", "Start");
    game.press("e");
    game.rest();
    game.time("options", "v!", "Options");
    game.time("display", "!", "Page");
    game.time("controls", "ev!", "Page");
    game.time("bindings", "!", "Bindings");
    game.time("access", "eev!", "Page");
    game.time("credits", "evv!", "Credits");
    game.press("eevv");
}

void time_runs(TimedGame& game) {
    game.time("continue", "!", "ReplayLoading");
    game.time_wait("retrace-continued", "Play", false);
    game.time("pause", "e", "Pause");
    game.time("still", "f", "FrameStep");
    game.time("suspend", "f!^^!", "Title");
    game.time_wait("demo", "Demo", true);
    game.time("play", "ev!", "Play");
    game.time("restart", "evv!", "Play");
    game.time_wait("review", "DeathReview", true);
    game.time("result", "e", "Result");
    game.time_wait("initials", "TextEntry", true);
    game.time("play-again", "et", "Play");
    game.time("leave", "e^^!", "Title");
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
        time_modes(game);
        time_records(game);
        time_settings(game);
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
