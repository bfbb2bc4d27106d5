#pragma once

#include <starwake/input/controls.hpp>
#include <starwake/sim/input.hpp>
#include <starwake/ui/settings.hpp>

namespace starwake::ui {

/// Returns what the ship is told, with the assists added.
sim::Input ship_input(const input::PlayerControls& controls, const Settings& settings);

/// Flies a ship toward the pointer, no faster than keys would. It steers from when the mouse moves until a
/// direction is held.
class MouseSteering {
public:
    /// `position` is where the pointer is in the field.
    void see(const input::Pointer& pointer, gfx::Point position);
    /// Adds the mouse to one tick's controls. `speed` and `focus_speed` are the ship's.
    void steer(input::PlayerControls& controls, gfx::Point ship, float speed, float focus_speed);

    gfx::Point target() const { return target_; }

private:
    gfx::Point target_;
    bool steering_ = false;
    input::Pointer buttons_;  ///< Presses are kept here until a tick takes them.
};

}  // namespace starwake::ui
