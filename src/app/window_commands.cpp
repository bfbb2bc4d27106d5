// The commands that open the game's window.

#include <starwake/app/window_app.hpp>

#include <starwake/app/game_library.hpp>
#include <starwake/app/loading_picture.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/app/window_desktop.hpp>
#include <starwake/pilot/autopilot.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/play/live_edit.hpp>
#include <starwake/ui/screens.hpp>

#include "progress.hpp"
#include "run_files.hpp"

#include <cmath>
#include <random>

namespace starwake::app {
namespace {

std::uint64_t random_number() {
    return std::random_device{}();
}

ui::Pilot demo_pilot(const Content& content) {
    return [autopilot = std::make_shared<pilot::Autopilot>(content)](const sim::World& world) {
        return autopilot->next(world);
    };
}

std::optional<std::filesystem::path> make_mods_folder(const SaveFolder& saves) {
    if (!saves.root()) return std::nullopt;
    std::error_code ignored;
    std::filesystem::create_directory(*saves.root() / "mods", ignored);
    return *saves.root() / "mods";
}

void skip_to_opening(play::Run& run) {
    ProgressBar bar{"Skipping ahead", run.opening_clock};
    play::skip_to_clock(run.timeline, run.opening_clock,
                        [&] { bar.update(std::min<std::int64_t>(run.timeline.tick(), run.opening_clock)); });
}

/// Everything that is loaded before the window opens, so that a fault ends the command without one.
struct Sitting {
    enum class Remembered : bool { off, on };

    explicit Sitting(const Mods& mods, Remembered remembered = Remembered::off)
        : library{open_library(mods, remembered)} {}

    SaveFolder saves{platform::preference_folder()};
    PlayerSaves records{saves};
    ui::Settings settings = records.settings();
    std::optional<std::string> mod_fault;  ///< why the game goes without the remembered mods
    GameLibrary library;

    GameLibrary open_library(const Mods& mods, Remembered remembered) {
        const std::optional<std::filesystem::path> folder = make_mods_folder(saves);
        const Mods chosen =
            remembered == Remembered::on && mods.empty() ? ModShelf{folder}.find(settings.mods) : Mods{};
        try {
            if (!chosen.empty()) return {chosen, folder};
        } catch (const BadInput& fault) {
            mod_fault = fault.what();
        }
        return {mods, folder};
    }

    int run(const std::function<void(ui::Shell&, ui::ScreenStack&)>& stack_screens,
            std::optional<view::PixelSize> size = {}) {
        WindowDesktop desktop{library, settings, size};
        ui::Host host{library, records, random_number, demo_pilot};
        ui::Shell shell{host, desktop.art(), settings};
        platform::SystemClock clock;
        Loop loop{{desktop, clock, shell, library, records, saves}};
        stack_screens(shell, loop.screens());
        LoadingPicture loading{desktop, shell.art, clock};
        while (loop.frame()) loading.start_frame();
        return 0;
    }
};

}  // namespace

int run_window(const Mods& mods, const std::function<ui::ScreenPtr(ui::Shell&)>& first_screen,
               std::optional<view::PixelSize> size) {
    return Sitting{mods}.run(
        [&](ui::Shell& shell, ui::ScreenStack& screens) { screens.apply(ui::push(first_screen(shell))); },
        size);
}

int run_title(const Mods& mods) {
    Sitting sitting{mods, Sitting::Remembered::on};
    return sitting.run([&](ui::Shell& shell, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::title_screen(shell)));
        if (sitting.mod_fault)
            screens.apply(ui::push(ui::message_screen(shell, "Your mods are off", *sitting.mod_fault)));
    });
}

int run_play(const PlayOptions& options) {
    Sitting sitting{options.run.mods};
    if (options.watch) sitting.library.watch();
    play::RunPtr run = sitting.library.start(options.run, random_number() % play::seed_limit);
    run->seed_chosen = options.run.seed || options.watch;
    run->opening_clock = static_cast<Ticks>(std::lround(options.at_seconds.value_or(0) * ticks_per_second));
    run->editing |= run->opening_clock > 0;
    skip_to_opening(*run);
    return sitting.run([&](ui::Shell& shell, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::title_screen(shell)));
        screens.apply(ui::push(ui::play_screen(shell, std::move(run))));
    });
}

int run_replay(const std::filesystem::path& file) {
    play::RunPtr run = open_run(file);
    Sitting sitting{{}};
    return sitting.run([&](ui::Shell& shell, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::replay_screen(shell, std::move(run))));
    });
}

}  // namespace starwake::app
