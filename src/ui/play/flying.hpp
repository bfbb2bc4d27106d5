#pragma once
// What the screens that fly a run have in common, whether it is local or online.

#include <starwake/play/session.hpp>
#include <starwake/ui/ship_input.hpp>

#include "widgets/widgets.hpp"

namespace starwake::ui {

/// One player's hands, from when their screen comes to the top.
class Pilot {
public:
    void see(const input::Pointer& pointer, Point position) { mouse_.see(pointer, position); }
    /// Adds the mouse to the controls, as if the ship were further on by `ahead`. Returns the move asked for.
    Point steer(input::PlayerControls& held, const sim::World& world, const Content& content, int player,
                Point ahead = {});
    /// A menu's "back" is the bomb button, which counts only once it has been let go.
    input::PlayerControls without_old_bomb(input::PlayerControls held);

private:
    MouseSteering mouse_;
    bool bomb_barred_ = true;
};

/// Leaves the end of a run on show for a while.
class RunEndLinger {
public:
    void pass(Ticks ticks) { ticks_ += ticks; }
    /// Tells whether a button that also flies the ship can now be meant for something else.
    bool is_past_guard() const { return ticks_ > play::continue_guard_ticks; }
    bool is_over(sim::Outcome outcome, const input::Controls& controls) const;

private:
    Ticks ticks_ = 0;
};

/// The prompt is out of the line of fire, and where mouse flight need not take the ship into danger.
Point pause_prompt_position(const Canvas& field, const sim::World& world);

}  // namespace starwake::ui
