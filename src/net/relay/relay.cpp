#include "relay.hpp"

namespace starwake::net::transport {
namespace {

constexpr Duration claim_cost = 20ms;
/// A datagram costs the relay this many bytes more than it holds.
constexpr std::int64_t udp_overhead = 28;

bool spend_bytes(Allowance& allowance, std::size_t size, std::int64_t per_second, Time now) {
    return allowance.spend(now, Duration{1s} * (static_cast<std::int64_t>(size) + udp_overhead) / per_second,
                           500ms);
}

template <class Map, class Test>
std::size_t count_values(const Map& map, Test test) {
    return static_cast<std::size_t>(
        std::count_if(map.begin(), map.end(), [&](const auto& entry) { return test(entry.second); }));
}

}  // namespace

std::optional<Datagram> Relay::receive(Address from, std::string_view datagram, Time now) {
    if (sweeps_.due(now, 1s)) expire(now);
    std::uint32_t number = 0;
    if (std::string_view payload; unpack(datagram, Kind::relay_data, number, payload))
        return forward(from, number, datagram, now);

    RelayNonce nonce;
    Tag cookie;
    if (unpack(datagram, Kind::relay_ask, nonce, cookie)) {
        return Datagram{{from}, pack(Kind::relay_cookie, nonce, cookies_.make(pack(from), now))};
    }
    Key host;
    Key guests;
    RoomId id;
    Signature signature;
    std::optional<Ruling> ruling;
    if (unpack(datagram, Kind::relay_host, cookie, host, guests, number, signature, nonce)) {
        if (may_claim(from, cookie, now) &&
            is_signed(host, host_claim(cookie, host, guests, number), signature)) {
            ruling = seat_host(room_of(host), {from, guests, number, now});
        }
    } else if (unpack(datagram, Kind::relay_join, cookie, id, signature, nonce) &&
               may_claim(from, cookie, now)) {
        const auto room = rooms_.find(id);
        const bool invited =
            room != rooms_.end() && is_signed(room->second.guests, guest_claim(cookie, id), signature);
        ruling = invited ? seat_guest(id, from, now) : Ruling{RelayVerdict::no_such_game};
    }
    if (!ruling) return std::nullopt;
    return Datagram{{from}, pack(Kind::relay_verdict, nonce, ruling->verdict, ruling->pair)};
}

std::optional<Datagram> Relay::forward(Address from, std::uint32_t id, std::string_view datagram, Time now) {
    const auto found = pairs_.find(id);
    if (found == pairs_.end() || datagram.size() > datagram_size_limit) return std::nullopt;
    Pair& pair = found->second;
    const Address host = rooms_.at(pair.room).host;
    if (from != host && from != pair.guest) return std::nullopt;
    if (!spend_bytes(from == host ? pair.to_guest : pair.to_host, datagram.size(),
                     limits_.pair_bytes_per_second, now) ||
        !spend_bytes(traffic_, datagram.size(), limits_.bytes_per_second, now)) {
        return std::nullopt;
    }
    return Datagram{{from == host ? pair.guest : host}, std::string{datagram}};
}

bool Relay::may_claim(Address from, const Tag& cookie, Time now) {
    return cookies_.accepts(cookie, pack(from), now) &&
           claims_[digest<1>("claims", claim_salt_, from.ip)[0]].spend(now, claim_cost, 2s);
}

std::optional<Relay::Ruling> Relay::seat_host(const RoomId& id, const Room& claim) {
    const auto known = rooms_.find(id);
    const bool is_new = known == rooms_.end();
    if (!is_new && claim.serial <= known->second.serial) return std::nullopt;
    if (is_new && rooms_.size() >= limits_.rooms) return Ruling{RelayVerdict::full};
    const auto shares_ip = [&](const Room& room) { return room.host.ip == claim.host.ip; };
    if ((is_new || !shares_ip(known->second)) && count_values(rooms_, shares_ip) >= limits_.rooms_per_ip)
        return Ruling{RelayVerdict::full};
    rooms_[id] = claim;
    return Ruling{};
}

Relay::Ruling Relay::seat_guest(const RoomId& room, Address from, Time now) {
    for (auto& [id, pair] : pairs_) {
        if (pair.room != room || pair.guest != from) continue;
        pair.claimed = now;
        return {RelayVerdict::ready, id};
    }
    if (pairs_.size() >= limits_.pairs ||
        count_values(pairs_, [&](const Pair& pair) { return pair.room == room; }) >= limits_.pairs_per_room ||
        count_values(pairs_, [&](const Pair& pair) { return pair.guest.ip == from.ip; }) >=
            limits_.pairs_per_ip) {
        return {RelayVerdict::full};
    }
    std::uint32_t id = 0;
    while (id == 0 || pairs_.contains(id)) fill_randomly(reinterpret_cast<unsigned char*>(&id), sizeof id);
    pairs_.emplace(id, Pair{room, from, now});
    return {RelayVerdict::ready, id};
}

void Relay::expire(Time now) {
    std::erase_if(rooms_, [&](const auto& entry) { return now - entry.second.claimed > limits_.idle_time; });
    std::erase_if(pairs_, [&](const auto& entry) {
        return now - entry.second.claimed > limits_.idle_time || !rooms_.contains(entry.second.room);
    });
}

}  // namespace starwake::net::transport
