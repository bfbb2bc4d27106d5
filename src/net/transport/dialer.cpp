#include "dialer.hpp"

namespace starwake::net::transport {
namespace {

constexpr Duration knock_period = 200ms;
/// After an answer by a worse way, a better one has this long, which is enough for two more knocks.
constexpr Duration choosing_time = 500ms;
constexpr Duration entering_time = 4s;

}  // namespace

Dialer::Dialer(const Invite& invite, std::optional<Address> only, Time now)
    : key_{invite.key}, caller_{invite.key} {
    const auto consider = [this](Way way, std::optional<Address> address) {
        const bool usable = address && scope_of(address->ip) != AddressScope::unusable;
        if (usable) candidates_.push_back({way, *address});
        return usable;
    };
    if (only) {
        // Someone who gives the address that a host listens on as 0.0.0.0 means this machine.
        if (only->ip == 0) only->ip = loopback_ip;
        consider(Way::given, only);
    } else {
        consider(Way::local, invite.local);
        consider(Way::internet, invite.internet);
    }
    if (!invite.room) return;
    const RelayRoom room{only.value_or(invite.room->relay), invite.room->id};
    if (consider(Way::relay, room.relay)) relay_ = RelayClient::for_guest(room, key_, now);
}

bool Dialer::is_loopback_only() const {
    return std::all_of(candidates_.begin(), candidates_.end(), [](const Candidate& candidate) {
        return scope_of(candidate.address.ip) == AddressScope::loopback;
    });
}

void Dialer::restart() {
    caller_ = Caller{key_};
    phase_ = Phase::knocking;
    knocks_ = {};
}

Route Dialer::route_of(const Candidate& candidate) const {
    return {candidate.address, candidate.way == Way::relay && relay_ ? relay_->pair() : 0};
}

void Dialer::call(const Socket& socket, Time now) {
    if (relay_) socket.send({relay_->room().relay}, relay_->poll(now));
    if (phase_ == Phase::entering && now >= phase_end_) restart();
    if (phase_ == Phase::choosing && (chosen_ == 0 || now >= phase_end_)) {
        phase_ = Phase::entering;
        phase_end_ = now + entering_time;
        knocks_ = {};
    }
    if (!knocks_.due(now, knock_period)) return;
    if (phase_ == Phase::entering) return socket.send(route(), caller_.knock(chosen_, cookie_));
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
        const Route route = route_of(candidates_[i]);
        if (candidates_[i].way != Way::relay || route.pair != 0)
            socket.send(route, caller_.knock(static_cast<std::uint8_t>(i)));
    }
}

void Dialer::stay(const Socket& socket, Time now) {
    if (relay_ && way() == Way::relay) socket.send({relay_->room().relay}, relay_->poll(now));
}

std::optional<SessionKeys> Dialer::receive(const Socket& socket, const Datagram& datagram, Time now) {
    if (relay_) socket.send(datagram.route, relay_->receive(datagram, now));
    if (phase_ == Phase::done) return std::nullopt;
    if (const auto challenge = caller_.read_challenge(datagram.bytes)) take(*challenge, now);
    if (phase_ != Phase::entering) return std::nullopt;
    const auto keys = caller_.read_welcome(datagram.bytes);
    if (keys) phase_ = Phase::done;
    return keys;
}

void Dialer::take(const Caller::Challenge& challenge, Time now) {
    if (challenge.way >= candidates_.size()) return;
    full_ = challenge.full;
    if (full_) return;
    if (phase_ == Phase::knocking) {
        phase_ = Phase::choosing;
        phase_end_ = now + choosing_time;
        chosen_ = challenge.way;
    }
    if (phase_ == Phase::choosing) chosen_ = std::min(chosen_, challenge.way);
    if (challenge.way == chosen_) cookie_ = challenge.cookie;
}

std::vector<Way> Dialer::ways() const {
    std::vector<Way> ways;
    ways.reserve(candidates_.size());
    for (const Candidate& candidate : candidates_) ways.push_back(candidate.way);
    return ways;
}

}  // namespace starwake::net::transport
