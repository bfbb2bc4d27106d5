#pragma once

#include <starwake/net/link.hpp>
#include <starwake/net/match/messages.hpp>
#include <starwake/net/rollback/pacing.hpp>

namespace starwake::net {

/// The transport, UDP and IP add about this many bytes to a packet.
inline constexpr std::size_t assumed_packet_overhead = 80;

/// Speaks to one peer, and measures the link to it by the pulses that pass.
class Channel {
public:
    Channel(Link& link, PeerId peer, MatchTime now) : link_{&link}, peer_{peer}, heard_at_{now} {}

    PeerId peer() const { return peer_; }
    std::size_t backlog() const { return link_->backlog(peer_); }
    /// Sends it reliably, and returns its size.
    std::size_t send(const protocol::Message& message);
    void part(const Ending& ending);

    /// Tells whether the last pulse is as old as `interval`.
    bool is_pulse_due(MatchTime now, MatchTime interval) const {
        return !pulsed_at_ || now - *pulsed_at_ >= interval;
    }
    /// Tells whether a pulse now would keep the traffic under 10 kB a second.
    bool can_afford_pulse(MatchTime now) const { return now >= paid_until_; }
    void send_pulse(MatchTime now, std::optional<protocol::InputReport> report,
                    Delivery delivery = Delivery::unreliable);
    void hear(MatchTime now, const protocol::Pulse& pulse);

    MatchTime heard_at() const { return heard_at_; }
    LinkQuality quality() const { return quality_; }

private:
    void note_round_trip(float milliseconds);

    Link* link_;
    PeerId peer_;
    MatchTime heard_at_;
    std::optional<MatchTime> pulsed_at_;
    MatchTime paid_until_ = MatchTime::min();
    std::uint16_t sent_ = 0, latest_number_ = 0;
    std::optional<std::uint16_t> latest_sent_at_;
    std::uint64_t arrivals_ = ~std::uint64_t{0};  ///< Bit N is set if the Nth pulse before the latest came.
    int round_trips_ = 0;
    LinkQuality quality_;
};

}  // namespace starwake::net
