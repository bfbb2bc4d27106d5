#pragma once

#include <starwake/ui/screen.hpp>

#include "run_display.hpp"
#include "scorekeeper.hpp"

namespace starwake::ui {

/// How far a retry goes back, and a jump goes either way.
inline constexpr Ticks leap_ticks = 5 * ticks_per_second;

/// The run that is being flown, and every way to move it in time. Whatever would be lost by a move is
/// recorded first. The play screen owns it, and lends it to the screens above.
class Flight {
public:
    Flight(Shell& shell, RunPtr run);

    const Run& run() const { return *run_; }
    const sim::World& world() const { return run_->timeline.world(); }
    const Content& content() const { return run_->timeline.content(); }
    bool running() const { return world().outcome == sim::Outcome::running; }
    int players() const { return world().players[1].joined ? 2 : 1; }
    /// For looking back. Leave it at the tick where it was.
    replay::Timeline& timeline() { return run_->timeline; }
    RunDisplay& display() { return display_; }
    Scorekeeper& scorekeeper() { return scorekeeper_; }

    const sim::Events& tick(sim::Inputs inputs);
    /// The next tick presses Button::start for the player.
    void ask_to_start(int player) { starting_.at(player) = true; }
    bool can_continue() const;
    void continue_run();
    void restart();

    void mark_assisted() { run_->assisted = true; }
    bool can_rewind() const { return run_->assisted || !run_->counts(); }
    void rewind(std::int64_t ticks);
    /// The latest hit so far.
    std::optional<replay::Mark> last_hit() const;
    /// Goes back to some seconds before the latest hit.
    void retry();
    /// Page Up and Page Down jump in a run that is being edited.
    void heed_jumps(const view::Controls& controls);
    void jump(int direction);
    /// Runs an editing run again on the library's content as it is now.
    void reload();

    /// Ticks to wait, after a move in time, so that the player can find the ship.
    Ticks ready_ticks = 0;
    float blend = 1;
    /// Whether the view shows its own tally and GAME OVER.
    bool shows_results = true;
    /// Whether a second player is told how to join: only while the play screen is there to let them.
    bool invites = false;

    void draw(const view::Canvas& window);
    view::MusicCue music(float volume = 1) const;

    bool can_suspend() const { return running() && run_->counts() && world().tick > 0; }
    /// Records the run, and suspends it if it can be.
    void leave();

private:
    void record();
    void finish();
    void branch();
    void rumble(const sim::Events& events);
    std::string caption() const;
    std::string join_prompt() const;

    Shell& shell_;
    RunPtr run_;
    RunDisplay display_;
    Scorekeeper scorekeeper_;
    std::array<bool, sim::player_limit> starting_{};
    bool recorded_ = true;  ///< nothing has been flown since the last recording
    std::int64_t high_score_ = 0;
};

}  // namespace starwake::ui
