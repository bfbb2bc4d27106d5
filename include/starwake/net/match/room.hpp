#pragma once
// The host decides all of this, and tells everyone of each change.

#include <starwake/net/rollback/confirmed_run.hpp>

namespace starwake::net {

inline constexpr std::size_t player_name_size_limit = 48;
inline constexpr std::size_t spectator_limit = 32;
inline constexpr std::size_t art_size_limit = std::size_t{256} << 20U;

/// A guest who lacks the host's mods can show a ship by this.
struct ShipLook {
    std::string name;
    std::string picture;  ///< This is a sprite's ID.

    bool operator==(const ShipLook&) const = default;
};

/// Holds what the host means to play, for showing in the lobby. Each name is UTF-8 of at most 128 bytes.
struct GameChoice {
    play::Mode mode = play::Mode::arcade;
    Difficulty difficulty = Difficulty::normal;
    std::vector<std::string> stages;  ///< There are at most 64.
    std::vector<std::string> ships;   ///< Each player picks one of these, of which there are at most 128.
    std::vector<std::string> mods;    ///< There are at most 32.
    std::vector<ShipLook> looks;      ///< These go with `ships`, as far as there are any.
    std::string stage_name;           ///< This is empty unless the host has picked a stage.

    bool operator==(const GameChoice&) const = default;
};

enum class Presence : std::uint8_t {
    absent,    ///< Nobody has come yet, or the guest has left.
    dropped,   ///< The guest's link was lost during the run.
    arriving,  ///< The guest is receiving the run, or catching up with it.
    present,
};

struct Seat {
    Presence presence = Presence::absent;
    std::string name;
    std::uint32_t ship = 0;  ///< This indexes GameChoice::ships, unless that is empty.
    bool ready = false;
};

enum class PauseReason : std::uint8_t { asked, focus_lost, pad_lost };

struct Pause {
    int player = host_player;
    PauseReason reason = PauseReason::asked;
};

struct Room {
    GameChoice choice;
    std::uint32_t choice_number = 0;  ///< Each new choice has the next number, and nobody is ready for it.
    std::array<Seat, sim::player_limit> seats;
    std::uint32_t spectators = 0;
    std::uint32_t art_size = 0;    ///< The host offers this many bytes of art and sound.
    std::uint32_t art_number = 0;  ///< Each offer has the next number, and must be accepted afresh.

    std::uint32_t run_number = 0;  ///< This is 0 in the lobby, and different for each run.
    RunEnd run_end;
    std::optional<Pause> pause;
    std::optional<int> restart_asked_by;
    bool host_flies_alone = false;
};

/// Says why a match is over on this side.
struct Ending {
    enum class Cause : std::uint8_t {
        left,
        host_left,
        host_lost,
        sent_away,
        full,
        other_release,  ///< `detail` is the host's release.
        bad_run,        ///< `detail` says why the host's run cannot be played.
        bad_host,
        out_of_step,  ///< `tick` is the first at which the two runs differ.
    };

    Cause cause = Cause::left;
    std::string detail;
    std::int64_t tick = 0;
};

/// Returns whole sentences for a player.
std::string describe(const Ending& ending);

}  // namespace starwake::net
