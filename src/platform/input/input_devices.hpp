#pragma once

#include <starwake/input/controls.hpp>
#include <starwake/platform/clock.hpp>

#include "device_assignment.hpp"
#include "labels.hpp"
#include "menu_input.hpp"
#include "pad.hpp"

#include <map>

namespace starwake::platform {

/// Turns SDL's key, mouse and pad events into Controls. It goes by events, never by polled state, which would
/// miss a tap between two polls.
class InputDevices {
public:
    explicit InputDevices(Clock& clock);

    /// A frame's input is `begin`, `handle` for each event, then `end`.
    void begin();
    void handle(const SDL_Event& event);
    /// The pointer is left in the window's own units.
    const input::Controls& end();

    input::PlayerControls take_tick(int player);
    void release_all();

    void set_players(int count) { assignment_.set_players(count); }
    void set_bindings(const input::Bindings& bindings) { bindings_ = bindings; }
    void set_dead_zone(float share) { dead_zone_ = share > 0.15f ? std::min(share, 0.9f) : 0.15f; }
    void rumble(int player, float strength, std::chrono::milliseconds length);

private:
    struct HeldControl {
        DeviceId device;
        input::Control control;

        friend bool operator==(HeldControl, HeldControl) = default;
    };

    DeviceId device_of_key(input::Control key) const;
    void press(HeldControl pressed, const input::Press& details);
    void release(HeldControl released);
    void use_device(DeviceId device);
    void on_key(const SDL_KeyboardEvent& event);
    void on_pad_button(DeviceId pad, input::PadButton button, bool down);
    void on_pad_axis(const SDL_ControllerAxisEvent& event);
    void on_stick(DeviceId device, int axis, Sint16 value);
    bool is_plain_joystick(DeviceId device) const;
    void on_joystick_button(const SDL_JoyButtonEvent& event);
    void on_joystick_hat(const SDL_JoyHatEvent& event);
    void on_pad_added(int device_index);
    void on_pad_removed(DeviceId pad);
    void on_mouse_button(const SDL_MouseButtonEvent& event);
    void note_mouse(input::Event event);
    input::PlayerControls controls_of(int player) const;

    Clock* clock_;
    Subsystem pad_system_;
    input::Bindings bindings_ = input::Bindings::defaults();
    float dead_zone_ = 0.2f;
    std::map<DeviceId, Pad> pads_;
    std::vector<HeldControl> held_;
    std::vector<HeldControl> taps_;  ///< These were pressed since their player's last tick.
    DeviceAssignment assignment_;
    MenuInput menu_;
    DeviceLabels labels_;
    input::Controls controls_;
};

}  // namespace starwake::platform
