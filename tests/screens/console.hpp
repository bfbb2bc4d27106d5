#pragma once

#include <starwake/app/window_desktop.hpp>

#include "platform/virtual_pad.hpp"
#include "readable_art.hpp"
#include "rig.hpp"

namespace starwake::test {

/// The real window, which never waits, reads each picture's words, and paints only when it is asked to.
class WatchedDesktop final : public app::Desktop {
public:
    WatchedDesktop(const app::DiskContent& content_service, FakeClock& clock)
        : real_(content_service, {}, {}), art_(real_.art()), clock_(clock) {}

    std::vector<Phrase> phrases;
    /// Sees the next picture, which is then painted.
    std::function<void(const gfx::DrawList&)> watcher;
    int rate = 60;

    ReadableArt& art() { return art_; }

    const platform::WindowEvents& poll(std::chrono::milliseconds wait) override;
    input::PlayerControls take_tick(int player) override { return real_.take_tick(player); }
    bool visible() const override { return real_.visible(); }
    int refresh_rate() const override { return rate; }
    gfx::PixelSize picture_size() const override { return real_.picture_size(); }
    void present(const gfx::DrawList& list) override;
    void serve(ui::UiContext& context, const gfx::MusicCue& music, bool pointer_shown) override {
        real_.serve(context, music, pointer_shown);
    }
    gfx::Bitmap capture(const gfx::DrawList& list) override { return real_.capture(list); }

private:
    app::WindowDesktop real_;
    ReadableArt art_;
    FakeClock& clock_;
    platform::WindowEvents events_;
};

/// The whole game on the title screen, in SDL's window with no display, worked only through SDL's events.
class Console {
public:
    explicit Console(const Home& home, gfx::PixelSize size = {600, 700},
                     std::shared_ptr<FakeInternet> internet = std::make_shared<FakeInternet>());

    ScopedVariable video{"SDL_VIDEODRIVER", "dummy"}, audio{"SDL_AUDIODRIVER", "dummy"};
    ScopedVariable unfocused_pads{SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"};
    FakeClock clock;
    app::SaveFolder saves;
    app::PlayerSaves records{saves};
    app::DiskContent content_service;
    WatchedDesktop desktop{content_service, clock};
    FakeNetwork network;
    app::DiskOnline online{{network, clock, content_service, records, saves}};
    ui::Services services = idle_services(content_service, records);
    ui::UiContext context{services, desktop.art()};
    app::Loop loop{{desktop, clock, context, content_service, records, saves}};
    std::optional<VirtualPad> pad;
    bool open = true;
    std::function<void()> after_frame;  ///< Other machines keep pace here.

    void frames(int count);
    std::size_t depth() { return loop.screens().depth(); }

    /// As by dragging its edge, since the game itself keeps within the small desktop that SDL makes up.
    void resize(gfx::PixelSize size);
    void tap(input::Control control);
    void type(const std::string& text);
    /// These take places in the picture.
    void point(gfx::Point pixel);
    void click(gfx::Point pixel, Uint8 button = SDL_BUTTON_LEFT);
    void drag(gfx::Point from, gfx::Point to);
    void turn_wheel(int notches);

private:
    SDL_Point in_window(gfx::Point pixel) const;
    void set_button(gfx::Point pixel, Uint8 button, bool down);
};

}  // namespace starwake::test
