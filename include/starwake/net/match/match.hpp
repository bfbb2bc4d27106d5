#pragma once

#include <starwake/net/match/flight.hpp>

namespace starwake::net {

struct MatchOptions {
    std::string name;      ///< The others see this, cut to player_name_size_limit.
    std::string initials;  ///< Scores are entered under these.
    /// Give a random number. It proves a guest to be the one who dropped, and seeds the host's restarts.
    std::uint64_t token = 0;
    play::SaveStore* store = nullptr;  ///< Without one, nothing is saved. It must outlive the match.
    FlightOptions flight;
    TickWatcher watch;  ///< This sees each tick as it is confirmed.
};

enum class MatchPhase : std::uint8_t {
    connecting,  ///< A guest has yet to reach the host, or to reach it again.
    lobby,
    arriving,  ///< A guest or a spectator is receiving the run, or catching up with it.
    waiting,   ///< The host is in a run, and the guest is not.
    paused,
    getting_ready,  ///< The run goes on in a moment.
    playing,  ///< This lasts through a game over and the run's end, until the host goes back to the lobby.
    ended,
};

/// Holds what a screen gives to RunView::observe(): the events with the first tick, and none with the rest.
struct MatchTicks {
    int count = 0;
    sim::Events events;
};

/// Holds what the host, a guest and a spectator have in common. A screen calls update() once a frame, and
/// reads the rest. A command that does not fit the phase does nothing.
class Match {
public:
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    /// Does all the work, and never waits. `held` is what the player holds now. Go on calling it in menus,
    /// and for a moment after the end, so that the last messages get through.
    MatchTicks update(MatchTime now, sim::Input held = {});

    virtual MatchPhase phase() const = 0;
    const std::optional<Ending>& ending() const { return ending_; }
    const Room& room() const { return room_; }
    /// A spectator is no player.
    std::optional<int> player() const { return player_; }
    LinkQuality quality() const;
    /// Returns the input delay in ticks, or in the lobby what it would be.
    int delay() const;
    /// Overrides the delay that is chosen from the link, or with nothing, goes back to that.
    void set_delay(std::optional<int> ticks) { options_.flight.delay = ticks; }
    /// Returns how long nothing has come from the partner.
    MatchTime silence() const;

    /// Returns the run as far as it is confirmed, or null if there is none. It is another object whenever
    /// Room::run_number changes, and stays after the match has ended.
    const play::Run* run() const { return run_ ? &run_->run() : nullptr; }
    /// This is for the results, the logbook and signing a score. Give it no command that moves the run.
    play::Session* session() { return run_ ? run_->session() : nullptr; }
    /// Tells whether the run has come to its RunEnd.
    bool is_run_complete() const { return run_ && run_->is_complete(); }
    /// Tells whether it has done so, or has been closed.
    bool is_run_finished() const { return run_ && run_->is_finished(); }
    /// Returns the world to draw, while there is a run.
    const sim::World& picture() const { return flight_ ? flight_->picture() : run_->world(); }
    /// Returns how much of the latest tick's movement to show.
    virtual float blend() const { return flight_ ? flight_->blend() : 1; }
    /// Tells whether the run has had to stop for the partner's input.
    bool is_stalled() const { return flight_ && flight_->is_stalled(); }
    FlightCounts counts() const { return flight_ ? flight_->counts() : FlightCounts{}; }

    /// `ship` indexes GameChoice::ships.
    virtual void pick(std::uint32_t ship, bool ready) = 0;
    void pause(PauseReason reason) { request(protocol::Request::Kind::pause, reason); }
    /// Either player may end either's pause.
    void resume() { request(protocol::Request::Kind::resume, {}); }
    /// The run starts again once both have asked.
    void ask_to_restart() { request(protocol::Request::Kind::restart, {}); }
    void refuse_restart() { request(protocol::Request::Kind::no_restart, {}); }
    /// Continues this player's ship, if it is out. Pressing fire afresh does so too.
    void ask_to_continue();
    /// Saves the run, enters the score and tells the others. Destroying a match does all this too.
    virtual void leave() = 0;

protected:
    Match(Link& link, MatchOptions options, std::optional<int> player);

    virtual void handle(const LinkEvent& event) = 0;
    /// Moves the run on, and returns how many ticks to show.
    virtual int move_on(MatchTime elapsed, sim::Input held) = 0;
    virtual void send_news() = 0;
    virtual void request(protocol::Request::Kind kind, PauseReason reason) = 0;
    /// Returns the channel to the other player, or from a spectator to the host, or null.
    virtual const Channel* partner() const = 0;
    /// Says that the checks of this many frames differ.
    virtual void find_difference(Frame frames) = 0;

    /// This is leave() for a destructor.
    void leave_quietly() noexcept;
    void open_run(play::RunPtr run);
    /// Starts the player's part in the run, from its last confirmed frame.
    void take_off(int player);
    int fly_or_rest(MatchTime elapsed, sim::Input held, bool alone);
    /// Confirms what is settled, saves the run and enters the score.
    void close_run();
    void checkpoint();
    /// The run waits a moment, so that the players can find their ships.
    void get_ready();
    bool is_getting_ready() const { return now_ < ready_at_; }

    /// Returns true if the pulse has a report that counts.
    bool hear_partner(Channel& channel, const protocol::Pulse& pulse);
    void pulse_partner(Channel& channel);
    /// The check is compared as soon as that many frames are confirmed here.
    void expect_check(Frame frames, std::uint32_t check);
    void compare_checks();
    protocol::Difference recent_checks() const;
    /// Returns the first tick at which the partner's checks are not this side's.
    std::optional<std::int64_t> first_difference(const protocol::Difference& theirs) const;
    std::int64_t tick_after(Frame frames) const;

    Link& link_;
    MatchOptions options_;
    std::optional<int> player_;
    MatchTime now_{};
    Room room_;
    std::optional<Ending> ending_;
    std::unique_ptr<ConfirmedRun> run_;
    std::unique_ptr<Flight> flight_;
    sim::Events events_;

private:
    std::optional<MatchTime> updated_at_;
    MatchTime ready_at_ = MatchTime::min();
    std::map<Frame, std::uint32_t> expected_checks_;
};

}  // namespace starwake::net
