#pragma once
// How connecting is going, as data and in words.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <starwake/net/address.hpp>
#include <starwake/net/network_error.hpp>

namespace starwake::net {

/// How asking the router for a port (UPnP) has gone.
enum class MappingStep : std::uint8_t {
    off,
    searching,
    mapped,
    no_router,          ///< No router answered.
    no_public_address,  ///< The router has no address on the internet, or will not tell it.
    second_router,      ///< The router's own address is private, so another router stands before it.
    carrier_nat,        ///< The provider shares one address among its customers.
    refused,
    ports_taken,
    lease_lost,  ///< The router would not renew the port. It is asked again.
};

enum class RelayStep : std::uint8_t {
    off,
    looking_up,
    contacting,
    ready,
    unknown_name,
    silent,  ///< It is asked again, as after the two below.
    full,
    no_such_game,  ///< Only a guest gets this: the host is not at the relay.
};

enum class ListingStep : std::uint8_t { off, listed, port_taken, no_network };

enum class RequestId : std::uint32_t {};

/// Someone on the local network who asks to join.
struct JoinRequest {
    RequestId id{};
    std::string name;  ///< It is valid UTF-8 with no control characters, and a stranger's choice.
    Address address;
    std::string check_word;  ///< The guest sees the same one, unless someone stands between the two.
};

struct HostStatus {
    /// It works at once, and gains addresses until `invite_complete`. Each earlier code stays good.
    std::string invite;
    bool invite_complete = false;
    Address local;
    std::optional<Address> internet;
    ListingStep listing = ListingStep::off;
    MappingStep mapping = MappingStep::off;
    RelayStep relay = RelayStep::off;
    std::vector<JoinRequest> requests;
};

/// The ways to a host, best first.
enum class Way : std::uint8_t { given, local, internet, relay };

enum class JoinStep : std::uint8_t {
    looking_up,
    asking,            ///< A listed game has yet to answer.
    awaiting_consent,  ///< Show the check word.
    calling,
    connected,
    reconnecting,
    no_answer,  ///< The link goes on trying, as after the next.
    full,
    unknown_name,  ///< The link has stopped, as after all below.
    request_lost,  ///< The listed game did not answer, or has gone.
    refused,
    host_left,  ///< The host has closed the game, or sent this guest away.
    left,
};

struct JoinStatus {
    JoinStep step = JoinStep::calling;
    std::vector<Way> tried;
    std::optional<Way> way;  ///< It is the one in use, while connected.
    RelayStep relay = RelayStep::off;
    std::string check_word;
    std::string invite;  ///< This code joins the same game. A listed game gives it with its consent.
};

/// Says whether the link has stopped trying.
constexpr bool is_final(JoinStep step) {
    return step >= JoinStep::unknown_name;
}

/// These return whole sentences for a player, with what to try after a failure. `off` has none.
std::string describe(NetworkFault fault);
std::string describe(MappingStep step);
std::string describe(RelayStep step);
std::string describe(ListingStep step);
std::string describe(const JoinStatus& status);

}  // namespace starwake::net
