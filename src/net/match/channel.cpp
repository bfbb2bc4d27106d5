#include <starwake/net/match/channel.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace starwake::net {
namespace {

constexpr std::int64_t pulse_bytes_a_second = 9600;
/// So much of that allowance may be saved up.
constexpr MatchTime greatest_saving = std::chrono::milliseconds{30};
constexpr std::uint16_t longest_round_trip_ms = 5000;

std::uint16_t low_milliseconds(MatchTime time) {
    return static_cast<std::uint16_t>(std::chrono::duration_cast<std::chrono::milliseconds>(time).count());
}

}  // namespace

std::size_t Channel::send(const protocol::Message& message) {
    const std::string bytes = protocol::encode(message);
    link_->send(peer_, Delivery::reliable, bytes);
    return bytes.size();
}

void Channel::part(const Ending& ending) {
    send(protocol::Goodbye{ending});
    link_->disconnect(peer_);
}

void Channel::send_pulse(MatchTime now, std::optional<protocol::InputReport> report, Delivery delivery) {
    protocol::Pulse pulse{.number = ++sent_, .sent_at = low_milliseconds(now), .report = std::move(report)};
    if (latest_sent_at_)
        pulse.echo = static_cast<std::uint16_t>(*latest_sent_at_ + low_milliseconds(now - heard_at_));
    const std::string bytes = protocol::encode(pulse);
    link_->send(peer_, delivery, bytes);
    pulsed_at_ = now;
    const auto size = static_cast<std::int64_t>(bytes.size() + assumed_packet_overhead);
    paid_until_ = std::max(paid_until_, now - greatest_saving) +
                  MatchTime{std::chrono::seconds{size}} / pulse_bytes_a_second;
}

void Channel::hear(MatchTime now, const protocol::Pulse& pulse) {
    const auto newer_by = static_cast<std::int16_t>(pulse.number - latest_number_);
    if (newer_by <= 0) {
        if (newer_by > -64) arrivals_ |= std::uint64_t{1} << static_cast<unsigned>(-newer_by);
        return;
    }
    arrivals_ = (newer_by < 64 ? arrivals_ << static_cast<unsigned>(newer_by) : 0) | 1U;
    // The last few may only have been overtaken.
    const auto missing = static_cast<float>(std::popcount(~arrivals_ >> 4U));
    quality_.loss += (missing / 60 - quality_.loss) / 16;
    latest_number_ = pulse.number;
    latest_sent_at_ = pulse.sent_at;
    heard_at_ = now;
    if (!pulse.echo) return;
    const auto round_trip = static_cast<std::uint16_t>(low_milliseconds(now) - *pulse.echo);
    if (round_trip <= longest_round_trip_ms) note_round_trip(round_trip);
}

void Channel::note_round_trip(float milliseconds) {
    round_trips_ = std::min(round_trips_ + 1, 48);
    const float weight = 1 / static_cast<float>(round_trips_);
    quality_.round_trip_ms += (milliseconds - quality_.round_trip_ms) * weight;
    quality_.jitter_ms += (std::abs(milliseconds - quality_.round_trip_ms) - quality_.jitter_ms) * weight;
}

}  // namespace starwake::net
