#pragma once

#include <map>

#include "relay_protocol.hpp"
#include "transport/pacing.hpp"

namespace starwake::net::transport {

struct RelayLimits {
    std::size_t rooms = 256;
    std::size_t rooms_per_ip = 8;
    std::size_t pairs = 1024;
    std::size_t pairs_per_room = 40;
    std::size_t pairs_per_ip = 64;
    /// These hold for each direction of a pair, and for the whole relay.
    std::int64_t pair_bytes_per_second = 2'000'000;
    std::int64_t bytes_per_second = 50'000'000;
    Duration idle_time = 30s;
};

/// All that a relay decides, with no socket. It sends at most one datagram for each, and never a longer one.
class Relay {
public:
    explicit Relay(const RelayLimits& limits = {}) : limits_{limits} {}

    std::optional<Datagram> receive(Address from, std::string_view datagram, Time now);

private:
    struct Room {
        Address host;
        Key guests{};
        std::uint32_t serial = 0;
        Time claimed;
    };
    struct Pair {
        RoomId room;
        Address guest;
        Time claimed;
        Allowance to_host;
        Allowance to_guest;
    };
    struct Ruling {
        RelayVerdict verdict = RelayVerdict::ready;
        std::uint32_t pair = 0;
    };

    std::optional<Datagram> forward(Address from, std::uint32_t id, std::string_view datagram, Time now);
    bool may_claim(Address from, const Tag& cookie, Time now);
    std::optional<Ruling> seat_host(const RoomId& id, const Room& claim);
    Ruling seat_guest(const RoomId& room, Address from, Time now);
    void expire(Time now);

    RelayLimits limits_;
    CookieJar cookies_;
    std::map<RoomId, Room> rooms_;
    std::map<std::uint32_t, Pair> pairs_;
    Allowance traffic_;
    /// Checking a signature is costly. Addresses share these by a secret hash, so none needs memory of its
    /// own.
    std::array<Allowance, 256> claims_;
    Key claim_salt_ = random_bytes<32>();
    Repeater sweeps_;
};

}  // namespace starwake::net::transport
