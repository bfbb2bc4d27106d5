#pragma once

#include <starwake/input/controls.hpp>

namespace starwake::platform {

/// Says which of a pad's buttons each button of a plain joystick stands for. Its own are counted from 0.
struct JoystickLayout {
    int buttons = 0;

    std::optional<input::PadButton> pad_button(int index) const;
    /// Returns nothing for the cross, and for a button that this joystick lacks.
    std::optional<int> index_of(input::Control button) const;
};

}  // namespace starwake::platform
