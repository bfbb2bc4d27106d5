#pragma once

#include <starwake/play/logbook.hpp>
#include <starwake/play/recorder.hpp>
#include <starwake/play/tick_clock.hpp>

#include <utility>

namespace starwake::play {

/// How far a retry goes back, and a jump goes either way.
inline constexpr Ticks leap_ticks = 5 * ticks_per_second;
/// A run that is shorter than this is a false start, if it has no score.
inline constexpr Ticks brief_run_ticks = 30 * ticks_per_second;

/// A player who has just lost their last ship is still pressing fire, which asks for nothing until this has
/// passed.
inline constexpr Ticks continue_guard_ticks = 60;

/// The run that is being played, and every command that moves it in time. It keeps the run saved and its
/// scores entered, and draws and sounds nothing.
class Session {
public:
    /// Scores are entered under `initials`, which must outlive the session. With `own_player`, the other
    /// player is on another machine, and their scores are not entered here. Such a run is never suspended.
    Session(SaveStore& store, RunPtr run, const std::string& initials, std::optional<int> own_player = {});

    const Run& run() const { return *run_; }
    const sim::World& world() const { return run_->timeline.world(); }
    const Content& content() const { return run_->timeline.content(); }
    std::optional<int> own_player() const { return own_player_; }
    bool running() const { return world().outcome == sim::Outcome::running; }
    /// This is for looking back. Return to the present tick before giving any command.
    replay::Timeline& timeline() { return run_->timeline; }

    /// Returns how many ticks belong in this frame, at `percent` of full speed.
    int ticks_due(std::chrono::nanoseconds elapsed, int percent = 100) {
        return clock_.advance(elapsed, percent);
    }
    /// Returns how much of the latest tick's movement to show.
    float blend() const { return getting_ready() ? 1 : clock_.blend(); }
    /// After a resume or a retry, the run waits a moment so that the player can find the ship.
    bool getting_ready() const { return ready_ticks_ > 0; }
    /// Spends a tick of that wait, and returns false if there was none left.
    bool wait_a_tick();

    const sim::Events& tick(sim::Inputs inputs);
    /// Call this before each tick. A player who is out continues by pressing fire afresh.
    void note_fire_button(int player, bool held);
    /// The next tick presses Button::start for the player.
    void ask_to_start(int player) { starting_.at(player) = true; }
    /// Withdraws that request, for a caller who presses the button itself. Tells whether there was one.
    bool take_request_to_start(int player) { return std::exchange(starting_.at(player), false); }
    bool can_continue() const;
    /// The next tick continues every player who is out.
    void ask_to_continue();

    /// Tells whether restarting would give up something that the player may want to keep.
    bool has_stake() const;
    /// Enters the scores so far, and starts again. The seed is used unless the run keeps its own.
    void restart(std::uint64_t seed, bool assisted);

    void mark_assisted() {
        run_->assisted = true;
        logbook_.note_help();
    }
    bool can_rewind() const { return run_->assisted || !run_->is_ranked(); }
    void rewind(std::int64_t ticks);
    std::optional<replay::Mark> last_hit() const;
    /// Goes back to some seconds before the latest hit.
    void retry();
    /// Moves an editing run some seconds back or on.
    void jump(int direction);
    /// Plays an editing run's inputs again, on the content of a run that has just been started.
    void reload(Run fresh);

    const std::string& replay_name() { return recorder_->replay_name(); }
    /// Saves what has been played. Call this whenever the ticks stop.
    void checkpoint() { recorder_->checkpoint(); }
    bool can_resume() const { return recorder_->can_resume(); }
    /// Saves the replay, and suspends the run if it can be resumed. No command may follow.
    void leave() { recorder_->close(false); }

    /// Enters the scores so far and saves the replay. The run cannot be resumed, and no command may follow.
    void give_up();

    const Logbook& logbook() const { return logbook_; }
    /// Returns the best score in the first player's table when the run began.
    std::int64_t high_score() const { return high_score_; }
    /// Returns the score that was entered for the player when the run ended, if any.
    const std::optional<Score>& entered_score(int player) const { return entered_.at(player); }
    void sign_score(int player, const std::string& initials);

private:
    void begin();
    void enter_score(int player);
    void enter_scores();
    void press_start(sim::Inputs& inputs);

    SaveStore& store_;
    RunPtr run_;
    const std::string& initials_;
    std::optional<int> own_player_;
    std::unique_ptr<Recorder> recorder_;
    Logbook logbook_;
    std::array<bool, sim::player_limit> starting_{};
    std::array<std::optional<Score>, sim::player_limit> entered_;
    std::int64_t high_score_ = 0;
    TickClock clock_;
    Ticks ready_ticks_ = 0;
    std::array<bool, sim::player_limit> was_firing_{};
    std::array<Ticks, sim::player_limit> ticks_out_{};
};

}  // namespace starwake::play
