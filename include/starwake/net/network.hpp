#pragma once
// Hosting, joining and finding games. No call blocks, and progress is made only in `poll`.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <starwake/net/invite.hpp>
#include <starwake/net/link.hpp>
#include <starwake/net/network_error.hpp>
#include <starwake/net/network_status.hpp>

namespace starwake::net {

inline constexpr std::uint16_t default_game_port = 47625;
/// A longer name of a game or of a guest is cut to this many bytes.
inline constexpr std::size_t listed_name_limit = 48;

struct HostingOptions {
    /// With this, the host binds that address alone, is not listed and asks no router.
    std::optional<Address> listen;
    std::optional<NamedAddress> relay;
    std::string name;  ///< The local network lists the game under it.
    std::size_t peer_limit = 33;
};

struct JoiningOptions {
    /// With this, nothing else is contacted. It may be the host, a proxy or the invite's relay.
    std::optional<NamedAddress> address;
};

/// A game on the local network.
struct ListedGame {
    Address address;
    std::string name;        ///< It is valid UTF-8 with no control characters, and a stranger's choice.
    bool compatible = true;  ///< False if its release connects in another way.
    std::array<unsigned char, 16> ticket{};  ///< Shows the host, for ten seconds, that we saw the listing.
};

/// Destroying a link tells its peers, but does not wait for messages that are still on their way.
class HostLink : public Link {
public:
    virtual HostStatus status() const = 0;
    /// Answers one of the status's requests. One who is admitted gets the invite's key.
    virtual void answer(RequestId request, bool admit) = 0;
};

class GuestLink : public Link {
public:
    virtual JoinStatus status() const = 0;
};

class GameBrowser {
public:
    virtual ~GameBrowser() = default;

    /// Returns the games that answered lately, in the order of their first answers. Call it in every frame.
    virtual std::vector<ListedGame> poll() = 0;
};

/// Contacts nobody until one of its functions is called. Each throws NetworkError if it can open no socket.
class Network {
public:
    virtual ~Network() = default;

    virtual std::unique_ptr<HostLink> host(const HostingOptions& options) = 0;
    virtual std::unique_ptr<GuestLink> join(const Invite& invite, const JoiningOptions& options) = 0;
    /// Asks for the consent of the game's host, to whom `name` is shown, and then joins.
    virtual std::unique_ptr<GuestLink> ask_to_join(const ListedGame& game, std::string_view name) = 0;
    virtual std::unique_ptr<GameBrowser> browse() = 0;
};

using NetworkClock = std::function<std::chrono::steady_clock::time_point()>;

/// Returns the real network. Keep it until the program ends: destroying it waits up to two seconds for
/// routers to take back the ports of links that have gone.
std::unique_ptr<Network> make_network(NetworkClock clock = std::chrono::steady_clock::now);

}  // namespace starwake::net
