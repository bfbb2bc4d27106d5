#pragma once

#include <starwake/input/controls.hpp>
#include <starwake/platform/clock.hpp>

#include "device_assignment.hpp"

namespace starwake::platform {

/// Turns presses into menu actions, and repeats the last while it is held, at one rate for every device.
class MenuInput {
public:
    /// `bound` is what the control does in play, if anything.
    void press(DeviceId device, input::Control control, std::optional<input::Action> bound, Nanoseconds now,
               std::vector<input::MenuAction>& actions);
    void release(DeviceId device, input::Control control);
    void release_all() { held_.reset(); }
    void repeat(Nanoseconds now, std::vector<input::MenuAction>& actions);

private:
    struct RepeatingAction {
        DeviceId device;
        input::Control control;
        input::MenuAction action;
        Nanoseconds due;
    };

    std::optional<RepeatingAction> held_;
};

}  // namespace starwake::platform
