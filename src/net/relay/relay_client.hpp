#pragma once

#include <starwake/net/network_status.hpp>

#include "relay_protocol.hpp"
#include "transport/pacing.hpp"

namespace starwake::net::transport {

/// Takes a place at a relay and claims it again every second or two, which also outlasts a restart of the
/// relay or a change of our own address. Its functions return what is to be sent to the relay, which may be
/// nothing.
class RelayClient {
public:
    static RelayClient for_host(Address relay, const InviteKey& key, Time now);
    static RelayClient for_guest(const RelayRoom& room, const InviteKey& key, Time now);

    std::string poll(Time now);
    std::string receive(const Datagram& datagram, Time now);

    RelayStep step() const { return step_; }
    const RelayRoom& room() const { return room_; }
    /// Returns a guest's pair, or 0 before it has had one.
    std::uint32_t pair() const { return pair_; }

private:
    RelayClient(const RelayRoom& room, const InviteKey& key, Time now);

    RelayRoom room_;
    SigningKeys guests_;
    std::optional<SigningKeys> host_;
    RelayNonce nonce_ = random_bytes<sizeof(RelayNonce)>();
    RelayStep step_ = RelayStep::contacting;
    std::uint32_t pair_ = 0;
    std::uint32_t serial_ = 0;
    Repeater asks_;
    Allowance claims_;
    Time heard_;
};

}  // namespace starwake::net::transport
