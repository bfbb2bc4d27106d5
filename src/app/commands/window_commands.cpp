// The commands that open the game's window.

#include <starwake/app/window_app.hpp>
#include <starwake/language/tr.hpp>
#include <starwake/platform/locale.hpp>

#include <starwake/app/disk_content.hpp>
#include <starwake/app/disk_online.hpp>
#include <starwake/app/editing.hpp>
#include <starwake/app/loading_picture.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/app/window_desktop.hpp>
#include <starwake/base/print.hpp>
#include <starwake/bots/autopilot.hpp>
#include <starwake/editor/screens.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/play/live_edit.hpp>
#include <starwake/ui/screens.hpp>

#include "progress_bar.hpp"
#include "saves/run_files.hpp"

#include <cmath>
#include <random>

namespace starwake::app {
namespace {

std::uint64_t random_number() {
    return std::random_device{}();
}

play::Playback::InputSource demo_bot(const Content& content) {
    return [autopilot = std::make_shared<bots::Autopilot>(content)](const sim::World& world) {
        return autopilot->next(world);
    };
}

std::optional<std::filesystem::path> make_mods_folder(const SaveFolder& save_folder) {
    std::optional<std::filesystem::path> folder = mods_folder_in(save_folder.root());
    if (std::error_code ignored; folder) std::filesystem::create_directory(*folder, ignored);
    return folder;
}

void skip_to_opening(play::Run& run) {
    ProgressBar bar{"Skipping ahead", run.opening_clock};
    play::skip_to_clock(run.timeline, run.opening_clock,
                        [&] { bar.update(std::min<std::int64_t>(run.timeline.tick(), run.opening_clock)); });
}

/// Everything that is loaded before the window opens, so that a fault ends the command without one.
struct App {
    enum class Remembered : bool { off, on };

    App(const Mods& mods, std::string language, Remembered remembered = Remembered::off)
        : given_language{std::move(language)}, content_service{open_content(mods, remembered)} {
        refuse_unknown_language(given_language, content_service.files());
    }

    std::string given_language;
    LoadingPicture* loading = nullptr;  ///< There is one while the window is open.
    load::OnProgress on_progress = [this](std::string_view task, std::size_t done, std::size_t total) {
        if (loading != nullptr) loading->show(task, done, total);
    };
    platform::SystemClock clock;
    SaveFolder save_folder{platform::preference_folder()};
    PlayerSaves saves{save_folder};
    ui::Settings settings = saves.settings();
    std::optional<std::string> mod_fault;  ///< This says why the remembered mods are off.
    DiskContent content_service;

    DiskContent open_content(const Mods& mods, Remembered remembered) {
        const std::optional<std::filesystem::path> folder = make_mods_folder(save_folder);
        const Mods chosen =
            remembered == Remembered::on && mods.empty() ? ModList{folder}.find(settings.mods) : Mods{};
        try {
            if (!chosen.empty()) return {chosen, folder, on_progress};
        } catch (const BadInput& fault) {
            mod_fault = fault.what();
        }
        return {mods, folder, on_progress};
    }

    int run(const std::function<void(ui::UiContext&, ui::ScreenStack&)>& stack_screens,
            std::optional<gfx::PixelSize> size = {}) {
        const std::unique_ptr<net::Network> network = net::make_network();
        DiskOnline online{{*network, clock, content_service, saves, save_folder}};
        WindowDesktop desktop{content_service, settings, size};
        ui::Services services{content_service, saves, random_number, demo_bot};
        ui::UiContext context{services, desktop.art(), settings, given_language,
                              platform::system_languages()};
        content_service.follow_language(context);
        context.clipboard = desktop.clipboard();
        services.online = &online;
        services.make_editor = [this](ui::UiContext& shared) {
            return editor::start_screen(shared, editor_environment(content_service, clock));
        };
        Loop loop{{desktop, clock, context, content_service, saves, save_folder}};
        stack_screens(context, loop.screens());
        LoadingPicture picture{desktop, context.art, clock};
        loading = &picture;
        while (loop.frame()) picture.start_frame();
        loading = nullptr;
        return 0;
    }
};

}  // namespace

int run_window(const Mods& mods, const std::string& language,
               const std::function<ui::ScreenPtr(ui::UiContext&)>& first_screen,
               std::optional<gfx::PixelSize> size) {
    return App{mods, language}.run(
        [&](ui::UiContext& context, ui::ScreenStack& screens) {
            screens.apply(ui::push(first_screen(context)));
        },
        size);
}

int run_title(const Mods& mods, const std::string& language) {
    App app{mods, language, App::Remembered::on};
    return app.run([&](ui::UiContext& context, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::title_screen(context)));
        if (app.mod_fault)
            screens.apply(ui::push(ui::message_screen(context, tr("Your mods are off"), *app.mod_fault)));
    });
}

int run_play(const PlayOptions& options) {
    App app{options.run.mods, options.run.language};
    if (options.watch) app.content_service.watch();
    play::RunPtr run = app.content_service.start(options.run, random_number() % play::seed_limit);
    run->seed_chosen = options.run.seed || options.watch;
    run->opening_clock = static_cast<Ticks>(std::lround(options.at_seconds.value_or(0) * ticks_per_second));
    run->editing |= run->opening_clock > 0;
    skip_to_opening(*run);
    return app.run([&](ui::UiContext& context, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::title_screen(context)));
        screens.apply(ui::push(ui::play_screen(context, std::move(run))));
    });
}

int run_host(const HostOptions& options) {
    ui::Hosting hosting{.relay = options.relay.value_or(""), .on_invite = [](const std::string& code) {
                            print_output("{{\"invite\":\"{}\"}}\n", code);
                            std::fflush(stdout);
                        }};
    if (options.listen) hosting.listen = net::parse_listen_address(*options.listen);
    if (options.relay) net::parse_named_address(*options.relay);
    App app{options.run.mods, options.run.language};
    if (!options.listen && !options.relay) hosting.relay = app.settings.relay;
    RunOptions for_two = options.run;
    for_two.players = sim::player_limit;
    hosting.run = app.content_service.start(for_two, 0);
    hosting.keeps_ship = options.run.ship.has_value();
    hosting.run->seed_chosen = options.run.seed.has_value();
    return app.run([&](ui::UiContext& context, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::title_screen(context)));
        screens.apply(ui::push(ui::host_screen(context, std::move(hosting))));
    });
}

int run_join(const JoinOptions& options) {
    ui::Joining joining{
        .pass = {net::invite_code(net::parse_invite(options.code)), options.address.value_or("")},
        .role = options.spectate ? net::GuestRole::spectator : net::GuestRole::player,
        .ready = true};
    if (options.address) net::parse_named_address(*options.address);
    return App{Mods{}, options.language}.run([&](ui::UiContext& context, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::title_screen(context)));
        screens.apply(ui::push(ui::join_screen(context, std::move(joining))));
    });
}

int run_edit(const EditOptions& options) {
    if (std::error_code ignored; std::filesystem::is_regular_file(options.folder, ignored))
        throw BadInput{options.folder, "this is a file; name a mod's folder, or a new one"};
    App app{Mods{}, options.language};
    return app.run([&](ui::UiContext& context, ui::ScreenStack& screens) {
        try {
            screens.apply(ui::push(editor::editor_screen(std::make_shared<editor::EditorState>(
                context, editor_environment(app.content_service, app.clock), options.folder,
                options.stage))));
        } catch (const UserError& error) {
            throw BadInput{options.folder, error.what()};
        }
    });
}

int run_replay(const ReplayOptions& options) {
    play::RunPtr run = open_run(options.file);
    App app{options.mods, options.language};
    return app.run([&](ui::UiContext& context, ui::ScreenStack& screens) {
        screens.apply(ui::push(ui::replay_screen(context, [&run] { return std::move(run); })));
    });
}

}  // namespace starwake::app
