#pragma once

#include <starwake/net/match/channel.hpp>
#include <starwake/net/rollback/rollback.hpp>

namespace starwake::net {

/// Returns a player's input for a frame, or nothing until more is confirmed. It is asked for each frame in
/// order, and after a drop, again for those that were not confirmed.
using InputScript = std::function<std::optional<sim::Input>(Frame frame, const sim::World& confirmed)>;

struct FlightOptions {
    std::optional<int> delay;  ///< Without this, the delay is chosen from the link.
    /// With a script there is no clock, delay or guess, and the run goes as fast as the link allows.
    InputScript script;
    bool always_roll_back = false;  ///< This is for tests.
};

struct FlightCounts {
    RollbackCounts rollback;
    std::int64_t frames = 0;
    std::int64_t stalled = 0;  ///< This many frames were due while the window was full.
};

/// Holds one player's side of a run: it takes their input, trades it for the partner's, and runs the frames.
class Flight {
public:
    /// The options must outlive it.
    Flight(ConfirmedRun& run, int player, const FlightOptions& options);

    /// Begins to trade inputs with a partner who has this player's first `acknowledged`.
    void meet_partner(std::uint32_t seating, Frame acknowledged);
    void lose_partner();
    bool has_partner() const { return seating_.has_value(); }
    /// Returns false, and changes nothing, if the report is stale or impossible.
    bool take(const protocol::InputReport& report);
    protocol::InputReport report() const;
    /// Tells whether the partner would learn of an input, or of the arrival of one, since the last call.
    bool take_news();

    /// Takes in what has come, and runs the frames that are due in `elapsed`. With `alone`, the partner is
    /// away in each frame for which they gave no input. Returns how many frames were run.
    int fly(MatchTime elapsed, sim::Input held, bool alone);
    /// Takes in what has come, and runs nothing new.
    void rest(sim::Input held);
    /// Confirms every frame that is settled, whether or not its time has come. Only this object's end may
    /// follow.
    void land();
    void fit_delay_to(LinkQuality link);
    /// The next input presses Button::start.
    void press_start() { starting_ = true; }

    Frame frame() const { return rollback_ ? rollback_->frame() : run_.frames(); }
    int delay() const { return delay_; }
    bool is_stalled() const { return stalled_; }
    const sim::World& picture() const { return rollback_ ? rollback_->picture() : run_.world(); }
    float blend() const;
    sim::Events take_events() { return rollback_ ? rollback_->take_events() : sim::Events{}; }
    FlightCounts counts() const;

private:
    Frame confirmable() const;
    void fill_in_partner(Frame end);
    sim::Input next_input();
    bool run_frame(Rollback& rollback, bool alone);
    int follow_script(bool alone);

    ConfirmedRun& run_;
    int player_, partner_;
    const FlightOptions& options_;
    std::optional<Rollback> rollback_;
    play::TickClock clock_;
    ClockTrim trim_;
    TapLatch latch_;
    int delay_ = 0;
    bool starting_ = false, stalled_ = false, resting_ = true;
    FlightCounts counts_;

    std::optional<std::uint32_t> seating_;
    Frame acknowledged_ = 0;
    Frame reported_ = -1;
    Frame partner_frame_ = 0;
    std::int32_t partner_delay_ = 0, partner_lead_ = 0;
};

}  // namespace starwake::net
