#include "joystick_layout.hpp"

namespace starwake::platform {

std::optional<input::PadButton> JoystickLayout::pad_button(int index) const {
    using enum input::PadButton;
    // Most arcade sticks have eight buttons under the hand, and then Select and Start.
    constexpr std::array<input::PadButton, input::named_joystick_button_count> usual{
        south,         east,   west,  north,      left_shoulder, right_shoulder, left_trigger,
        right_trigger, select, start, left_stick, right_stick,   guide};
    constexpr int usual_start = 9, needed_to_fly = 3;
    if (index >= input::joystick_button_count) return std::nullopt;
    // A joystick with fewer still needs a way to pause.
    if (index == buttons - 1 && index >= needed_to_fly && index < usual_start) return start;
    if (index < std::ssize(usual)) return usual.at(index);
    return static_cast<input::PadButton>(input::named_pad_button_count + index - std::ssize(usual));
}

std::optional<int> JoystickLayout::index_of(input::Control button) const {
    for (int index = 0; index < buttons; ++index) {
        const std::optional<input::PadButton> standing_for = pad_button(index);
        if (standing_for && *standing_for == button) return index;
    }
    return std::nullopt;
}

}  // namespace starwake::platform
