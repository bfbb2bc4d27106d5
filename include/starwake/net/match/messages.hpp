#pragma once
// Everything that peers say to each other. docs/netcode.md says when.

#include <starwake/net/match/room.hpp>

#include <variant>

namespace starwake::net::protocol {

/// Raise this when a message changes, or replay::state_hash() does. Hello's first three members and Goodbye
/// never change, so that any two releases can tell each other that they differ.
inline constexpr std::uint32_t version = 1;

/// A player's inputs go at most this far past the partner's.
inline constexpr Frame input_lead_limit = 128;
inline constexpr Frame history_frames_limit = 3000;
inline constexpr std::size_t piece_size_limit = std::size_t{16} << 10U;
inline constexpr std::size_t compared_checks_limit = 2048;

/// A player may press these. The ghost button is not among them.
inline constexpr std::uint16_t player_buttons = [] {
    using enum sim::Button;
    sim::Input all;
    for (const sim::Button button :
         {left, right, up, down, fire, focus, bomb, start, auto_bomb, burn, auto_burn})
        all.hold(button);
    return all.buttons;
}();

struct Hello {
    std::uint32_t protocol = version;
    std::int32_t rules = sim::newest_rules_version;
    std::string release = replay::this_release();
    std::string name;
    bool spectates = false;
    std::uint64_t token = 0;
    std::uint32_t run_number = 0;  ///< The sender has this run already, as far as `frames`.
    Frame frames = 0;
};

struct Goodbye {
    Ending ending;
};

/// Holds one player's part of a run in progress.
struct InputReport {
    std::uint32_t seating = 0;
    Frame first = 0;
    std::vector<sim::Input> inputs;  ///< These are all that the partner has yet to acknowledge.
    Frame acknowledged = 0;          ///< The sender has this many of the partner's inputs.
    Frame frame = 0;                 ///< The sender has run this many frames.
    std::int32_t delay = 0;
    std::int32_t lead = 0;  ///< See ClockTrim.
    Frame confirmed = 0;
    std::uint32_t check = 0;  ///< This sums up the confirmed frames.
};

/// This is the only unreliable message. Its times are the low bits of a count of milliseconds.
struct Pulse {
    std::uint16_t number = 0;
    std::uint16_t sent_at = 0;
    std::optional<std::uint16_t> echo;  ///< This is the peer's latest `sent_at`, plus the time since it came.
    std::optional<InputReport> report;
};

struct Pick {
    std::uint32_t choice_number = 0;
    std::uint32_t ship = 0;
    bool ready = false;
};

struct Request {
    enum class Kind : std::uint8_t { pause, resume, restart, no_restart };

    std::uint32_t run_number = 0;
    Kind kind = Kind::pause;
    PauseReason reason = PauseReason::asked;
};

struct WantArt {
    std::uint32_t art_number = 0;
};

/// Holds the next bytes of the run's replay file, or of the art.
struct Piece {
    bool is_art = false;
    std::uint32_t total = 0;
    std::string bytes;
};

/// Holds confirmed frames. A guest who is playing stops guessing, and follows these until seated again.
struct History {
    Frame first = 0;
    std::array<std::vector<sim::Input>, sim::player_limit> inputs;
    std::uint32_t check = 0;  ///< This sums up the run to the end of these frames.
};

struct CaughtUp {
    std::uint32_t run_number = 0;
    Frame frames = 0;
};

/// The guest's own input begins after these, which the host has settled.
struct Seating {
    std::uint32_t number = 0;
    Frame first = 0;
    std::vector<sim::Input> inputs;
};

/// The sender has found the runs to differ. These checks let both sides name the tick.
struct Difference {
    Frame first = 0;
    std::vector<std::uint32_t> checks;
};

using Message = std::variant<Hello, Goodbye, Pulse, Room, Pick, Request, WantArt, Piece, History, CaughtUp,
                             Seating, Difference>;

std::string encode(const Message& message);
/// Returns nothing unless the bytes are exactly one message, with every member within its limits.
std::optional<Message> decode(std::string_view bytes);

/// Returns a player's name as a message may hold it.
std::string fit_name(std::string_view name);

}  // namespace starwake::net::protocol
