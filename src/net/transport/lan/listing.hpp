#pragma once
// The list of games on the local network. A browser broadcasts a query, and each host answers with no more
// bytes.

#include <starwake/net/network.hpp>

#include "transport/crypto.hpp"
#include "transport/pacing.hpp"

namespace starwake::net::transport {

inline constexpr std::uint16_t listing_port = 47624;

/// Returns a stranger's name as it may be shown: short, valid and with no control characters.
std::string printable_name(std::string_view name);

/// Answers queries with the game's name and a ticket.
class Listing {
public:
    explicit Listing(std::string_view name) : name_{printable_name(name)} {}

    /// Returns nothing but to a query from a private address.
    std::string answer(const Datagram& query, Time now);
    /// Says whether the ticket was lately sent to that machine.
    bool accepts(const Tag& ticket, Address from, Time now) const {
        return tickets_.accepts(ticket, pack(from.ip), now);
    }

private:
    std::string name_;
    CookieJar tickets_;
    Allowance answers_;
};

/// Keeps the games that have answered lately.
class GameList {
public:
    std::string query() const;
    void receive(const Datagram& answer, Time now);
    std::vector<ListedGame> games(Time now);

private:
    struct Entry {
        ListedGame game;
        Time heard;
    };

    Bytes<8> nonce_ = random_bytes<8>();
    std::vector<Entry> entries_;
};

}  // namespace starwake::net::transport
