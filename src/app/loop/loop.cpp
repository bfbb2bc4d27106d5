#include <starwake/app/loop.hpp>
#include <starwake/language/tr.hpp>

#include <starwake/app/disk_content.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/base/print.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/platform/storage.hpp>
#include <starwake/ui/screens.hpp>

#include "saves/run_files.hpp"

#include <fmt/chrono.h>

namespace starwake::app {
namespace {

using namespace std::chrono_literals;
using platform::Nanoseconds;

constexpr Nanoseconds one_tick = Nanoseconds{1s} / ticks_per_second;
/// A slow frame is made up for with at most this; a longer gap is a stall, and is not made up for at all.
constexpr Nanoseconds most_caught_up = 5 * one_tick, stall = 250ms;
/// This is long enough for a menu's highlight to come to rest.
constexpr Nanoseconds quiet_before_sleep = 400ms;
constexpr Nanoseconds settings_save_delay = 300ms;

bool is_lively(const platform::WindowEvents& events) {
    const input::Controls& controls = events.controls;
    const input::Pointer& pointer = controls.pointer;
    return events.redraw || events.quit || events.focus_lost || !events.dropped.empty() ||
           !controls.menu.empty() || !controls.presses.empty() || !controls.events.empty() || pointer.moved ||
           pointer.pressed || pointer.released || pointer.second_pressed || pointer.wheel != 0;
}

}  // namespace

Loop::Loop(Parts parts) : parts_(parts), pacer_(parts.clock), saved_settings_(parts.context.settings) {}

bool Loop::can_sleep() const {
    if (screens_.is_live()) return false;
    if (!parts_.desktop.visible()) return true;
    return screens_.at_rest() && quiet_ >= quiet_before_sleep && parts_.context.toasts.empty() &&
           parts_.context.art.settled();
}

bool Loop::frame() {
    Desktop& desktop = parts_.desktop;
    const bool sleeping = can_sleep();
    Nanoseconds elapsed{};
    if (sleeping) {
        pacer_ = platform::FramePacer{parts_.clock};
    } else {
        elapsed = pacer_.wait(desktop.refresh_rate());
        elapsed = elapsed > stall ? one_tick : std::min(elapsed, most_caught_up);
    }
    const platform::WindowEvents& events =
        desktop.poll(sleeping ? parts_.content_service.longest_sleep() : 0ms);
    quiet_ = is_lively(events) ? 0ns : quiet_ + elapsed;
    settings_unsaved_ += sleeping ? settings_save_delay : elapsed;

    try {
        update(events, elapsed);
    } catch (const UserError& error) {
        screens_.apply(ui::push(ui::message_screen(parts_.context, tr("That did not work"), error.what())));
    }
    if (events.quit) events.close_asked ? screens_.ask_to_close() : screens_.close();
    if (!screens_.empty()) {
        parts_.context.run_moving = desktop.visible() && screens_.top().moves_run();
        parts_.context.wishes = screens_.wishes();
        desktop.serve(parts_.context, screens_.music(), screens_.top().shows_pointer());
        if (desktop.visible() && !(sleeping && can_sleep()))
            draw(events.controls.pressed(input::Scancode::f12));
    }
    save_settings_and_complain();
    return !screens_.empty();
}

void Loop::update(const platform::WindowEvents& events, Nanoseconds elapsed) {
    ui::UiContext& context = parts_.context;
    const ui::FrameInput frame{events.controls, elapsed, events.focus_lost || !parts_.desktop.visible(),
                               [this](int player) { return parts_.desktop.take_tick(player); }};
    context.device = events.controls.device;
    context.labels = events.controls.labels;
    context.time += frame.seconds();
    ui::age_toasts(context, frame.seconds());

    const auto news =
        parts_.content_service.poll(std::chrono::duration_cast<load::Watcher::Time>(parts_.clock.now()));
    if (news != DiskContent::News::none) quiet_ = 0ns;
    if (news != DiskContent::News::none && parts_.content_service.fault().empty()) {
        print_message("{}\n", parts_.content_service.last_reload());
        // Only the latest reload is shown, however fast the saves come.
        std::erase_if(context.toasts, [](const ui::Toast& toast) { return toast.is_reload; });
        context.toasts.push_back({.text = parts_.content_service.last_reload(), .is_reload = true});
    }
    if (news == DiskContent::News::definitions) screens_.content_changed();
    // A frame that answers the player has no time to spare.
    if (screens_.depth() == 1 && quiet_ > 0ns) parts_.content_service.check_some_art();
    if (const auto count = parts_.content_service.take_new_warnings()) tell_of_warnings(*count);
    parts_.content_service.follow_language(context);
    screens_.update(frame);
    // Options and Mods may have changed it, and this frame shows that.
    parts_.content_service.follow_language(context);
    for (const std::filesystem::path& path : events.dropped) take_dropped(path);
}

void Loop::tell_of_warnings(std::size_t count) {
    parts_.context.complain(
        count == 1 ? parts_.content_service.warnings().front()
                   : parts_.content_service.warnings().front() + '\n' +
                         tr_count("Mods lists the {0} warning.", "Mods lists all {0} warnings.", count));
}

void Loop::take_dropped(const std::filesystem::path& path) {
    if (screens_.empty() || screens_.top().take_dropped(path)) return;
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored) && !load::is_zip(path)) {
        return screens_.apply(ui::push(ui::replay_screen(parts_.context, [path] { return open_run(path); })));
    }
    const bool kept = parts_.content_service.install_mod(path);
    if (screens_.top().is_demo()) screens_.apply(ui::pop());
    parts_.context.say(kept ? tr("The mod \"{0}\" is on, and kept in your mods folder.", mod_name(path))
                            : tr("The mod \"{0}\" is on until you quit.", mod_name(path)));
    if (screens_.depth() == 1) screens_.apply(ui::push(ui::mods_screen(parts_.context)));
    screens_.content_changed();
}

void Loop::draw(bool screenshot) {
    picture_.reset(parts_.desktop.picture_size());
    const gfx::Canvas window{picture_, parts_.context.art};
    screens_.draw(window);
    if (screenshot) save_screenshot();
    ui::draw_fault(parts_.content_service.fault(), window);
    ui::draw_toasts(parts_.context, window);
    parts_.desktop.present(picture_);
}

void Loop::save_screenshot() {
    parts_.save_folder.attempt("screenshots", [this](const std::filesystem::path& folder) {
        const std::time_t now = std::time(nullptr);
        const std::string moment = fmt::format("{:%Y%m%d-%H%M%S}", *std::localtime(&now));
        std::filesystem::path file = folder / (moment + ".png");
        for (int number = 2; std::filesystem::exists(file); ++number)
            file = folder / fmt::format("{}-{}.png", moment, number);
        platform::write_atomically(file, platform::encode_png(parts_.desktop.capture(picture_)));
        parts_.context.sound("screenshot");
        parts_.context.say(tr("Saved {0}", to_utf8(file)));
    });
}

void Loop::save_settings_and_complain() {
    ui::UiContext& context = parts_.context;
    if (auto names = parts_.content_service.take_mod_choice()) context.settings.mods = std::move(*names);
    if (context.settings == saved_settings_) {
        settings_unsaved_ = 0ns;
    } else if (settings_unsaved_ >= settings_save_delay || screens_.empty()) {
        parts_.saves.save_settings(context.settings);
        saved_settings_ = context.settings;
        settings_unsaved_ = 0ns;
    }
    if (screens_.empty()) parts_.saves.flush();
    for (std::string& complaint : parts_.save_folder.take_complaints()) {
        print_message("{}\n", complaint);
        context.complain(std::move(complaint));
    }
}

}  // namespace starwake::app
