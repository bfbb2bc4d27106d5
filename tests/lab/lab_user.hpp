#pragma once

#include <algorithm>

#include <starwake/ui/lab/mode.hpp>

namespace starwake::test {

/// This works one mode of the lab with a mouse and keys.
class LabUser {
public:
    explicit LabUser(ui::lab::Mode& mode) : mode_{mode} {}

    void drag(Vec2 from, Vec2 to, bool second_button = false) {
        const bool first = !second_button;
        input::Pointer pointer{.moved = true,
                               .held = first,
                               .pressed = first,
                               .second_held = second_button,
                               .second_pressed = second_button};
        frame({.pointer = pointer}, from);
        pointer.pressed = pointer.second_pressed = false;
        frame({.pointer = pointer}, to);
        frame({}, to);
    }

    void press(input::Scancode key, bool shift = false) {
        frame({.presses = {{.control = key, .shift = shift}}, .held = {key}}, {});
        for (const ui::Prompt& prompt : mode_.prompts()) {
            const auto* control = std::get_if<input::Control>(&prompt.trigger);
            if (control && *control == key && prompt.run) prompt.run();
        }
    }

    /// Lets `ticks` sixtieths of a second pass.
    void hold(const std::vector<input::Control>& keys, int ticks) {
        for (int i = 0; i < ticks; ++i) frame({.held = keys}, {});
    }

private:
    void frame(const input::Controls& controls, Vec2 pointer) {
        mode_.update({controls, std::chrono::nanoseconds{16'666'667}}, {pointer, 12, true});
    }

    ui::lab::Mode& mode_;
};

}  // namespace starwake::test
