#include <starwake/app/window_desktop.hpp>

#include <starwake/app/disk_content.hpp>
#include <starwake/base/print.hpp>
#include <starwake/platform/allocator.hpp>
#include <starwake/platform/storage.hpp>

#include <fmt/format.h>

namespace starwake::app {
namespace {

constexpr int window_icon_side = 64;

platform::WindowOptions window_options(const ui::Settings& settings,
                                       std::optional<gfx::PixelSize> size = {}) {
    return {size.value_or(gfx::PixelSize{settings.window_width, settings.window_height}),
            settings.fullscreen,
            settings.vsync,
            static_cast<platform::Rotation>(settings.rotation),
            static_cast<platform::RendererChoice>(settings.renderer),
            settings.window_position};
}

/// Returns the IDs of the sounds that come with the game, which its menus and events ask for by name.
std::vector<std::string> own_sounds() {
    std::vector<std::string> ids;
    std::error_code ignored;
    for (const auto& file : std::filesystem::directory_iterator{game_assets() / "sounds", ignored})
        ids.push_back(to_utf8(file.path().stem()));
    return ids;
}

std::string window_title(const DiskContent& content_service) {
    const ui::ModCover* cover = content_service.title_cover();
    return cover != nullptr && !cover->title.empty() ? cover->title : "Starwake";
}

float fraction_of(int percent) {
    return static_cast<float>(percent) / 100;
}

}  // namespace

WindowDesktop::WindowDesktop(const DiskContent& content_service, const ui::Settings& settings,
                             std::optional<gfx::PixelSize> size)
    : content_service_(content_service),
      own_size_(size.has_value()),
      art_(content_service.sprites(), font_of(content_service.files())),
      window_(window_title(content_service), window_options(settings, size)),
      applied_(settings),
      art_revision_(content_service.revision()) {
    art_.hurry_drawings();
    window_.set_icon(art_.sprite_pixels({"icon", {window_icon_side, window_icon_side}}));
    apply_controls(settings);
}

void WindowDesktop::present(const gfx::DrawList& list) {
    window_.present(list, art_);
    platform::trim_heap_periodically();
    art_.stop_waiting();
    presented_ = true;
}

void WindowDesktop::serve(ui::UiContext& context, const gfx::MusicCue& music, bool pointer_shown) {
    follow_files();
    for (std::string& complaint : art_.take_complaints()) {
        print_message("{}\n", complaint);
        context.complain(std::move(complaint));
    }
    follow_window(context.settings);
    follow_wishes(context.wishes);
    context.density = window_.density();
    if (context.settings != applied_) {
        applied_ = context.settings;
        apply_controls(applied_);
    }
    window_.set_players(context.players);
    window_.prevent_interruptions(context.run_moving);
    if (std::exchange(pointer_shown_, pointer_shown) != pointer_shown) window_.show_pointer(pointer_shown);
    for (const ui::Rumble& rumble : std::exchange(context.rumbles, {})) {
        window_.rumble(rumble.player, rumble.strength * fraction_of(applied_.rumble),
                       std::chrono::milliseconds{rumble.milliseconds});
    }
    serve_sound(context, music);
}

void WindowDesktop::follow_files() {
    if (std::exchange(art_revision_, content_service_.revision()) == content_service_.revision()) return;
    window_.set_title(window_title(content_service_));
    art_.set_sprites(content_service_.sprites());
    art_.set_font(font_of(content_service_.files()));
}

/// The menus change the settings, and the user changes the window itself; each then follows the other.
void WindowDesktop::follow_window(ui::Settings& settings) {
    if (window_options(settings) != window_options(applied_)) window_.apply(window_options(settings));
    const platform::WindowOptions& now = window_.options();
    settings.fullscreen = now.fullscreen;
    if (own_size_ || enlarged_) return;
    settings.window_width = now.size.width;
    settings.window_height = now.size.height;
    settings.window_position = now.position;
}

void WindowDesktop::follow_wishes(const ui::Wishes& wishes) {
    window_.set_typing(wishes.typing);
    window_.set_pointer_shape(wishes.pointer);
    if (std::exchange(least_width_, wishes.least_width) == wishes.least_width) return;
    const float width = static_cast<float>(picture_size().width) / window_.density();
    if (wishes.least_width == 0 && std::exchange(enlarged_, false)) {
        window_.apply(window_options(applied_));
    } else if (width < static_cast<float>(wishes.least_width) && !window_.options().fullscreen) {
        platform::WindowOptions wide = window_.options();
        wide.size = {wishes.least_width, wishes.least_width * 9 / 16};
        window_.apply(wide);
        enlarged_ = true;
    }
}

ui::Clipboard WindowDesktop::clipboard() {
    ui::Clipboard clipboard;
    clipboard.read_system = [this] { return window_.clipboard(); };
    clipboard.write_system = [this](const std::string& text) { window_.set_clipboard(text); };
    return clipboard;
}

void WindowDesktop::apply_controls(const ui::Settings& settings) {
    window_.set_bindings(settings.bindings);
    window_.set_dead_zone(fraction_of(settings.dead_zone));
}

void WindowDesktop::serve_sound(ui::UiContext& context, const gfx::MusicCue& music) {
    if (!presented_) return;
    if (!audio_) audio_.emplace();
    const bool files_changed = std::exchange(sound_revision_, art_revision_) != art_revision_;
    if (files_changed) {
        audio_->set_files(content_service_.files().paths(load::Kind::sound),
                          content_service_.files().paths(load::Kind::music));
    }
    if (files_changed || context.run_sounds != run_sounds_) {
        run_sounds_ = context.run_sounds;
        std::vector<std::string> ids = own_sounds();
        ids.insert(ids.end(), run_sounds_.begin(), run_sounds_.end());
        audio_->prepare(ids);
    }
    audio_->set_volumes(fraction_of(applied_.effects), fraction_of(applied_.music));
    for (const gfx::SoundCue& cue : context.sounds) audio_->play(cue);
    context.sounds.clear();
    audio_->set_music(visible() ? music : gfx::MusicCue{});
}

}  // namespace starwake::app
