#pragma once

#include <starwake/net/network_status.hpp>

#include "handshake.hpp"
#include "pacing.hpp"
#include "relay/relay_client.hpp"
#include "socket.hpp"

namespace starwake::net::transport {

/// Tries all of a guest's ways to the host together, and completes a handshake on the best that answers.
class Dialer {
public:
    /// With `only`, nothing else is contacted.
    Dialer(const Invite& invite, std::optional<Address> only, Time now);

    /// Says whether every way stays on this machine.
    bool is_loopback_only() const;
    /// Begins an attempt, with fresh keys.
    void restart();
    void call(const Socket& socket, Time now);
    /// Keeps our place at the relay, if the chosen way needs it.
    void stay(const Socket& socket, Time now);
    /// Returns the keys when the handshake is complete.
    std::optional<SessionKeys> receive(const Socket& socket, const Datagram& datagram, Time now);

    /// These two are for use once a handshake is complete.
    Way way() const { return candidates_[chosen_].way; }
    Route route() const { return route_of(candidates_[chosen_]); }

    std::vector<Way> ways() const;
    RelayStep relay_step() const { return relay_ ? relay_->step() : RelayStep::off; }
    bool is_host_full() const { return full_; }

private:
    struct Candidate {
        Way way;
        Address address;
    };
    enum class Phase : std::uint8_t { knocking, choosing, entering, done };

    Route route_of(const Candidate& candidate) const;
    void take(const Caller::Challenge& challenge, Time now);

    InviteKey key_;
    std::vector<Candidate> candidates_;  ///< The best comes first.
    std::optional<RelayClient> relay_;
    Caller caller_;
    Phase phase_ = Phase::knocking;
    Time phase_end_;
    std::uint8_t chosen_ = 0;
    Tag cookie_{};
    Repeater knocks_;
    bool full_ = false;
};

}  // namespace starwake::net::transport
