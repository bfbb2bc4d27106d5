#pragma once

#include "art_exchange.hpp"
#include "host_plan.hpp"

namespace starwake::ui {

/// This side of an online game, from the first call to the last goodbye. The match screen owns it, updates it
/// in every frame, and lends it to the screens above.
class OnlineGame {
public:
    /// Throws UserError.
    OnlineGame(UiContext& context, Hosting hosting);
    OnlineGame(UiContext& context, std::unique_ptr<net::GuestLink> link, Joining joining);
    OnlineGame(const OnlineGame&) = delete;
    OnlineGame& operator=(const OnlineGame&) = delete;

    void update(const FrameInput& frame);
    /// Keeps a command for the next update. One that may replace the run must wait, since screens show it.
    void defer(std::function<void()> command) { deferred_ = std::move(command); }
    void leave();

    net::Match& match() const { return *match_; }
    const net::Room& room() const { return match_->room(); }
    /// One of these two is null, and so is its link.
    net::HostMatch* host() const { return host_; }
    net::GuestMatch* guest() const { return guest_; }
    net::HostLink* host_link() const { return host_link_.get(); }
    const net::GuestLink* guest_link() const { return guest_link_.get(); }
    /// Only a host has this.
    HostPlan& plan() { return plan_.value(); }
    const ArtOffer& art_offer() const { return art_offer_; }
    ArtReceipt::State art_state() const { return art_receipt_.state(); }
    const GuestPass& pass() const { return pass_; }

    std::string name_of(int player) const;
    /// Returns the other player, or for a spectator the host.
    int partner() const { return host_ != nullptr ? net::guest_player : net::host_player; }
    net::Presence guest_presence() const { return room().seats[net::guest_player].presence; }
    /// Tells whether there is anyone at the other end, whose link can be measured.
    bool is_linked() const {
        return host_ != nullptr ? guest_presence() > net::Presence::dropped : guest_->is_connected();
    }
    /// Tells whether the host waits for a guest who has left or dropped.
    bool awaits_lost_guest() const;
    /// Returns a sentence on why the run stands still, or nothing.
    std::string why_held() const;

    bool has_left() const { return left_; }
    /// Tells whether the last messages may still be on their way.
    bool is_parting() const;
    /// Returns whole sentences on why the game is over, if it is.
    std::optional<std::string> ending() const;

    /// While the player is flying, this gives what they hold.
    std::function<sim::Input(const FrameInput&)> hands;
    net::MatchTicks ticks;  ///< These came in this frame.
    /// The player wants to be ready as soon as the lobby allows. This serves once.
    bool ready_on_arrival = false;
    /// These are the scores of the latest run, if it had any.
    std::optional<std::array<std::int64_t, sim::player_limit>> last_scores;

private:
    net::MatchOptions match_options(std::uint64_t token) const;
    play::RunPtr load(std::string_view bytes);
    void update_host();
    void update_guest();
    void tell_news();

    UiContext& context_;
    OnlineService& service_;
    std::unique_ptr<net::HostLink> host_link_;
    std::unique_ptr<net::GuestLink> guest_link_;
    std::unique_ptr<net::Match> match_;
    net::HostMatch* host_ = nullptr;
    net::GuestMatch* guest_ = nullptr;

    std::optional<HostPlan> plan_;
    std::function<void(const std::string&)> on_invite_;
    ArtOffer art_offer_{context_};
    ArtReceipt art_receipt_{context_};
    GuestPass pass_;
    bool pass_kept_ = false, pass_current_ = false;

    std::function<void()> deferred_;
    bool left_ = false;
    std::optional<std::string> link_failure_;
    net::Presence told_presence_ = net::Presence::absent;
    std::uint32_t told_spectators_ = 0;
    std::set<net::RequestId> told_requests_;
};

/// Returns what the player is called online.
std::string own_name(const Settings& settings);

}  // namespace starwake::ui
