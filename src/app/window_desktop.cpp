#include <starwake/app/window_desktop.hpp>

#include <starwake/app/game_library.hpp>
#include <starwake/platform/storage.hpp>

namespace starwake::app {
namespace {

constexpr int window_icon_side = 64;

platform::WindowOptions window_options(const ui::Settings& settings,
                                       std::optional<view::PixelSize> size = {}) {
    return {size.value_or(view::PixelSize{settings.window_width, settings.window_height}),
            settings.fullscreen, settings.vsync, static_cast<platform::Rotation>(settings.rotation),
            static_cast<platform::RendererChoice>(settings.renderer)};
}

float fraction_of(int percent) {
    return static_cast<float>(percent) / 100;
}

}  // namespace

WindowDesktop::WindowDesktop(const GameLibrary& library, const ui::Settings& settings,
                             std::optional<view::PixelSize> size)
    : library_(library),
      own_size_(size.has_value()),
      art_(library.files().paths(load::Kind::sprite), font_of(library.files())),
      window_("Starwake", window_options(settings, size)),
      applied_(settings),
      art_revision_(library.revision()) {
    window_.set_icon(art_.sprite_pixels({"icon", {window_icon_side, window_icon_side}}));
    apply_controls(settings);
}

void WindowDesktop::present(const view::DrawList& list) {
    window_.present(list, art_);
    art_.stop_waiting();
    presented_ = true;
}

void WindowDesktop::serve(ui::Shell& shell, const view::MusicCue& music, bool pointer_shown) {
    follow_files();
    follow_window(shell.settings);
    if (shell.settings != applied_) {
        applied_ = shell.settings;
        apply_controls(applied_);
    }
    window_.set_players(shell.players);
    if (std::exchange(pointer_shown_, pointer_shown) != pointer_shown) window_.show_pointer(pointer_shown);
    for (const ui::Rumble& rumble : std::exchange(shell.rumbles, {})) {
        window_.rumble(rumble.player, rumble.strength * fraction_of(applied_.rumble),
                       std::chrono::milliseconds{rumble.milliseconds});
    }
    serve_sound(shell, music);
}

void WindowDesktop::follow_files() {
    if (std::exchange(art_revision_, library_.revision()) == library_.revision()) return;
    art_.set_sprites(library_.files().paths(load::Kind::sprite));
    art_.set_font(font_of(library_.files()));
}

/// The menus change the settings, and the user changes the window itself; each then follows the other.
void WindowDesktop::follow_window(ui::Settings& settings) {
    if (window_options(settings) != window_options(applied_)) window_.apply(window_options(settings));
    const platform::WindowOptions& now = window_.options();
    settings.fullscreen = now.fullscreen;
    if (own_size_) return;
    settings.window_width = now.size.width;
    settings.window_height = now.size.height;
}

void WindowDesktop::apply_controls(const ui::Settings& settings) {
    window_.set_bindings(settings.bindings);
    window_.set_dead_zone(fraction_of(settings.dead_zone));
}

void WindowDesktop::serve_sound(ui::Shell& shell, const view::MusicCue& music) {
    if (!presented_) return;
    if (!audio_) audio_.emplace();
    if (std::exchange(sound_revision_, art_revision_) != art_revision_) {
        audio_->set_files(library_.files().paths(load::Kind::sound),
                          library_.files().paths(load::Kind::music));
    }
    audio_->set_volumes(fraction_of(applied_.effects), fraction_of(applied_.music));
    for (const view::SoundCue& cue : shell.sounds) audio_->play(cue);
    shell.sounds.clear();
    audio_->set_music(visible() ? music : view::MusicCue{});
}

}  // namespace starwake::app
