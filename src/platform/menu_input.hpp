#pragma once

#include <starwake/platform/clock.hpp>
#include <starwake/view/controls.hpp>

#include "seats.hpp"

namespace starwake::platform {

/// Turns presses into menu actions, and repeats the last while it is held, at one rate for every device.
class MenuInput {
public:
    /// `bound` is what the control does in play, if anything.
    void press(Source source, view::Control control, std::optional<view::Action> bound, Nanoseconds now,
               std::vector<view::MenuAction>& actions);
    void release(Source source, view::Control control);
    void release_all() { held_.reset(); }
    void repeat(Nanoseconds now, std::vector<view::MenuAction>& actions);

private:
    struct Held {
        Source source;
        view::Control control;
        view::MenuAction action;
        Nanoseconds due;
    };

    std::optional<Held> held_;
};

}  // namespace starwake::platform
