#pragma once

#include <starwake/net/match/match.hpp>

namespace starwake::net {

/// Turns the bytes of a replay file into a run at tick 0, through the same limits as any replay. It throws a
/// std::runtime_error if it cannot. The match waits for it.
using RunLoader = std::function<play::RunPtr(std::string_view replay_bytes)>;

enum class GuestRole : bool { player, spectator };

struct Download {
    std::size_t received = 0, total = 0;
};

/// A guest flies the second ship. A spectator is shown confirmed frames, and the host heeds nothing from one.
class GuestMatch final : public Match {
public:
    /// The link must outlive the match.
    GuestMatch(Link& link, MatchOptions options, RunLoader load, GuestRole role = GuestRole::player);
    ~GuestMatch() override;

    MatchPhase phase() const override;
    float blend() const override;

    void pick(std::uint32_t ship, bool ready) override;
    void leave() override;
    /// Tells whether the link is up, as it is for a moment after leave().
    bool is_connected() const { return host_.has_value(); }

    Download run_download() const { return {run_bytes_.size(), run_size_}; }
    /// Returns how many frames have come and have yet to be played.
    Frame frames_behind() const;

    /// Asks for the art that Room::art_size offers. None is sent without this.
    void accept_art();
    /// Its total is 0 unless art has been accepted and not yet taken.
    Download art_download() const { return {art_.size(), wants_art_ ? room_.art_size : 0}; }
    /// Returns the art once, when all of it has come. It is as untrusted as any mod.
    std::optional<std::string> take_art();

private:
    void handle(const LinkEvent& event) override;
    int move_on(MatchTime elapsed, sim::Input held) override;
    void send_news() override;
    void request(protocol::Request::Kind kind, PauseReason reason) override;
    const Channel* partner() const override { return host_ ? &*host_ : nullptr; }
    void find_difference(Frame frames) override;

    void greet(PeerId host);
    void lose_host();
    void hear(Channel& host, const protocol::Message& message);
    void take(const Room& room);
    void take(const protocol::Piece& piece);
    void take(const protocol::History& history);
    void take(const protocol::Seating& seating);
    void take(const protocol::Difference& difference);
    void load_run();
    /// Returns false if the host has made up an input for this player.
    bool add_settled_inputs(int player, Frame first, const std::vector<sim::Input>& inputs);
    void unseat();
    void end(Ending ending);

    void catch_up(Frame leaving);
    int watch(MatchTime elapsed);

    RunLoader load_;
    std::optional<Channel> host_;
    std::optional<MatchTime> lost_at_;
    std::optional<Ending> farewell_;  ///< The match ends so once the frames that have come are played.
    bool knows_room_ = false;

    std::string run_bytes_, art_;
    std::size_t run_size_ = 0;
    bool wants_art_ = false;
    /// These are all the inputs that this player has given in the run, once they have been seated in it.
    std::optional<std::vector<sim::Input>> given_;
    Frame caught_up_to_ = -1;

    play::TickClock clock_;
    bool watching_ = false;
};

}  // namespace starwake::net
