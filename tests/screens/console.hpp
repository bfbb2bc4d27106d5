#pragma once

#include <starwake/app/window_desktop.hpp>

#include "platform/virtual_pad.hpp"
#include "readable_art.hpp"
#include "rig.hpp"

namespace starwake::test {

/// The real window, which never waits, reads each picture's words, and paints only when it is asked to.
class WatchedDesktop final : public app::Desktop {
public:
    WatchedDesktop(const app::GameLibrary& library, FakeClock& clock)
        : real_(library, {}, {}), art_(real_.art()), clock_(clock) {}

    std::vector<Phrase> phrases;
    /// Sees the next picture, which is then painted.
    std::function<void(const view::DrawList&)> watcher;
    int rate = 60;

    view::Art& art() { return art_; }

    const platform::Events& poll(std::chrono::milliseconds wait) override;
    view::PlayerControls take_tick(int player) override { return real_.take_tick(player); }
    bool visible() const override { return real_.visible(); }
    int refresh_rate() const override { return rate; }
    view::PixelSize picture_size() const override { return real_.picture_size(); }
    void present(const view::DrawList& list) override;
    void serve(ui::Shell& shell, const view::MusicCue& music, bool pointer_shown) override {
        real_.serve(shell, music, pointer_shown);
    }
    view::Bitmap capture(const view::DrawList& list) override { return real_.capture(list); }

private:
    app::WindowDesktop real_;
    ReadableArt art_;
    FakeClock& clock_;
    platform::Events events_;
};

/// The whole game on the title screen, in SDL's window with no display, worked only through SDL's events.
class Console {
public:
    explicit Console(const Home& home, view::PixelSize size = {600, 700});

    ScopedVariable video{"SDL_VIDEODRIVER", "dummy"}, audio{"SDL_AUDIODRIVER", "dummy"};
    ScopedVariable unfocused_pads{SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"};
    FakeClock clock;
    app::SaveFolder saves;
    app::PlayerSaves records{saves};
    app::GameLibrary library;
    WatchedDesktop desktop{library, clock};
    ui::Host host = idle_host(library, records);
    ui::Shell shell{host, desktop.art()};
    app::Loop loop{{desktop, clock, shell, library, records, saves}};
    std::optional<VirtualPad> pad;
    bool open = true;

    void frames(int count);
    std::size_t depth() { return loop.screens().depth(); }

    /// As by dragging its edge, since the game itself keeps within the small desktop that SDL makes up.
    void resize(view::PixelSize size);
    void tap(view::Control control);
    /// These take places in the picture.
    void point(view::Point pixel);
    void click(view::Point pixel, Uint8 button = SDL_BUTTON_LEFT);
    void drag(view::Point from, view::Point to);
    void turn_wheel(int notches);

private:
    SDL_Point in_window(view::Point pixel) const;
    void set_button(view::Point pixel, Uint8 button, bool down);
};

}  // namespace starwake::test
