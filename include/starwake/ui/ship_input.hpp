#pragma once

#include <starwake/sim/input.hpp>
#include <starwake/ui/settings.hpp>
#include <starwake/view/controls.hpp>

namespace starwake::ui {

/// What the ship is told, assists included.
sim::Input ship_input(const view::PlayerControls& controls, const Settings& settings);

/// Flies a ship toward the pointer, no faster than keys would. It steers from when the mouse moves until a
/// direction is held.
class MouseFlight {
public:
    /// `place` is the pointer's, in the field.
    void see(const view::Pointer& pointer, view::Point place);
    /// Adds the mouse to one tick's controls. `speed` and `focus_speed` are the ship's.
    void steer(view::PlayerControls& controls, view::Point ship, float speed, float focus_speed);

    view::Point target() const { return target_; }

private:
    view::Point target_;
    bool steering_ = false;
    view::Pointer buttons_;  ///< its presses are kept until a tick takes them
};

}  // namespace starwake::ui
