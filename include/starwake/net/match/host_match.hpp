#pragma once

#include <starwake/net/match/match.hpp>

namespace starwake::net {

/// The host flies the first ship, and has the last word on the room and on the guest's input.
class HostMatch final : public Match {
public:
    /// The link must outlive the match.
    HostMatch(Link& link, MatchOptions options);
    ~HostMatch() override;

    MatchPhase phase() const override;

    /// In the lobby, this shows everyone what is to be played. Throws UserError if it passes a limit.
    void choose(GameChoice choice);
    /// Offers the mods' art and sound, or with no bytes, withdraws it. Throws UserError past art_size_limit.
    void offer_art(std::string bytes);
    void pick(std::uint32_t ship, bool ready) override;
    bool are_both_ready() const;
    /// Starts a run of two players, which stands at tick 0 and has the ships that the seats show. Throws
    /// replay::BadReplay if it is too large to send.
    void start(play::RunPtr run, RunEnd end = {});
    /// Closes the run, and takes everyone back to the lobby.
    void return_to_lobby();

    /// Goes on without a guest who is gone or silent. Their ship is away, and safe, until they are back.
    void fly_alone();
    void send_guest_away();
    void leave() override;

    /// Tells whether everyone has received all of the run so far.
    bool has_delivered() const;
    /// Tells whether anyone is still connected, as they are for a moment after leave().
    bool has_peers() const { return !peers_.empty(); }

private:
    struct Peer {
        /// An applicant has said hello, and waits to see whether the guest in the seat is still there.
        enum class Role : std::uint8_t { stranger, applicant, guest, spectator, parting };

        Channel channel;
        MatchTime came_at;
        Role role = Role::stranger;
        protocol::Hello hello;
        bool knows_room = false;
        std::size_t run_bytes_sent = 0;
        std::optional<std::size_t> art_bytes_sent;  ///< This is set once the art is asked for.
        /// The peer has been sent this many frames, or has confirmed them while playing.
        Frame frames = 0;
        MatchTime history_sent_at{};

        bool is_admitted() const { return role == Role::guest || role == Role::spectator; }
    };

    void handle(const LinkEvent& event) override;
    int move_on(MatchTime elapsed, sim::Input held) override;
    void send_news() override;
    void request(protocol::Request::Kind kind, PauseReason reason) override;
    const Channel* partner() const override;
    void find_difference(Frame frames) override;

    void hear(Peer& peer, const protocol::Message& message);
    void hear_guest(Peer& guest, const protocol::Message& message);
    void greet(Peer& peer);
    bool make_room_for(Peer& newcomer);
    void dismiss(Peer& peer, const Ending& ending);
    void forget(Peer& peer, Presence leaving);
    void end(const Ending& ending, const Ending& for_others);
    void stop_out_of_step(std::int64_t tick);

    void pick_for(int player, std::uint32_t ship, bool ready);
    void grant(int player, protocol::Request::Kind kind, PauseReason reason);
    void restart();
    void finish_run();
    void seat(Peer& guest);
    void unseat(Presence presence);
    void announce();

    Peer* guest();
    bool is_seated(const Peer& peer) const;
    bool has_run(const Peer& peer) const { return run_ && peer.run_bytes_sent == run_bytes_.size(); }
    /// Tells whether two people are flying, whom other traffic could disturb.
    bool is_link_in_use() const;
    void tell_room(Peer& peer);
    std::size_t send_history(Peer& peer);
    void send_all_history(Peer& peer);
    /// Sends one message of whatever the peer lacks, and returns its size, or 0 if it lacks nothing.
    std::size_t send_next_part(Peer& peer);
    void serve(Peer& peer);

    std::map<PeerId, Peer> peers_;
    std::string run_bytes_, art_;
    Rng rng_;
    std::uint32_t seatings_ = 0;
    MatchTime bulk_paid_until_ = MatchTime::min();
};

}  // namespace starwake::net
