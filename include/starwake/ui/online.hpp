#pragma once
// What online play needs of the world outside, and the ways into it.

#include <starwake/net/match/guest_match.hpp>
#include <starwake/net/network.hpp>
#include <starwake/ui/context.hpp>

#include <future>

namespace starwake::ui {

/// All that a guest needs to join a game, or to take their seat again after a crash.
struct GuestPass {
    std::string invite;
    std::string address;      ///< If this is not empty, nothing else is contacted.
    std::uint64_t token = 0;  ///< This is 0 until the guest has had the seat.
    std::string host_name;
};

/// Keeps the host's art and sound in use for as long as it lives.
using ArtLoan = std::shared_ptr<const void>;

class OnlineService {
public:
    virtual ~OnlineService() = default;

    virtual net::Network& network() = 0;
    virtual net::MatchTime now() = 0;
    /// This is a net::RunLoader.
    virtual play::RunPtr open_run(std::string_view replay_bytes) = 0;
    /// Returns the path of one of the player's replays, for showing.
    virtual std::string replay_path(const std::string& name) = 0;

    /// Zips the art and sound of the active mods, and gives no bytes if they have none. The result may throw
    /// a std::runtime_error, as may the next.
    virtual std::future<std::string> pack_art() = 0;
    /// Unpacks a host's zip. Calling the result puts its art and sound to use.
    virtual std::future<std::function<ArtLoan()>> unpack_art(std::string zip) = 0;
    virtual bool has_picture(const std::string& id) = 0;

    /// Returns the pass of a game that the player was in lately, and did not leave.
    virtual std::optional<GuestPass> kept_pass() = 0;
    virtual void keep_pass(const GuestPass& pass) = 0;
    virtual void drop_pass() = 0;
};

struct Hosting {
    std::optional<net::Address> listen;
    std::string relay;  ///< This is an address, or empty for none.
    /// With this, the lobby starts on its setup, and the host is ready.
    play::RunPtr run;
    bool keeps_ship = false;  ///< Both fly that run's ship, and pick none.
    /// This is called once, when the code is complete.
    std::function<void(const std::string&)> on_invite;
};

struct Joining {
    GuestPass pass;
    net::GuestRole role = net::GuestRole::player;
    bool ready = false;  ///< The guest is ready on arrival, unless there is art to ask about.
};

// These need Services::online, and throw UserError.
ScreenPtr host_screen(UiContext& context, Hosting hosting);
ScreenPtr join_screen(UiContext& context, Joining joining);
/// This one words its faults in the player's language.
ScreenPtr rejoin_screen(UiContext& context, const GuestPass& pass);

}  // namespace starwake::ui
