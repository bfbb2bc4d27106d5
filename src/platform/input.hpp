#pragma once

#include <starwake/platform/clock.hpp>
#include <starwake/view/controls.hpp>

#include "labels.hpp"
#include "menu_input.hpp"
#include "pad.hpp"
#include "seats.hpp"

#include <map>

namespace starwake::platform {

/// Turns SDL's key, mouse and pad events into Controls. It goes by events, never by polled state, which would
/// miss a tap between two polls.
class Input {
public:
    explicit Input(Clock& clock);

    /// A frame's input is `begin`, `handle` for each event, then `end`.
    void begin();
    void handle(const SDL_Event& event);
    /// The pointer is left in the window's own units.
    const view::Controls& end();

    view::PlayerControls take_tick(int player);
    void release_all();

    void set_players(int count) { seats_.set_players(count); }
    void set_bindings(const view::Bindings& bindings) { bindings_ = bindings; }
    void set_dead_zone(float share) { dead_zone_ = share > 0.15f ? std::min(share, 0.9f) : 0.15f; }
    void rumble(int player, float strength, std::chrono::milliseconds length);

private:
    struct Held {
        Source source;
        view::Control control;

        friend bool operator==(Held, Held) = default;
    };

    Source source_of_key(view::Control key) const;
    void press(Held pressed, const view::Press& details);
    void release(Held released);
    void use_device(Source source);
    void on_key(const SDL_KeyboardEvent& event);
    void on_pad_button(Source pad, view::PadButton button, bool down);
    void on_pad_axis(const SDL_ControllerAxisEvent& event);
    void on_pad_added(int device_index);
    void on_pad_removed(Source pad);
    void on_mouse_button(const SDL_MouseButtonEvent& event);
    view::PlayerControls controls_of(int player) const;

    Clock* clock_;
    Subsystem pad_system_;
    view::Bindings bindings_ = view::Bindings::defaults();
    float dead_zone_ = 0.2f;
    std::map<Source, Pad> pads_;
    std::vector<Held> held_;
    std::vector<Held> taps_;  ///< pressed since their player's last tick
    Seats seats_;
    MenuInput menu_;
    DeviceLabels labels_;
    view::Controls controls_;
};

}  // namespace starwake::platform
