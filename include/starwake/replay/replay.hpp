#pragma once
// A recorded run in memory. replay_file.hpp turns it into bytes and back.

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/base/named_bytes.hpp>
#include <starwake/replay/timeline.hpp>

namespace starwake::replay {

inline constexpr std::uint32_t format_version = 2;
inline constexpr std::int64_t length_limit = std::int64_t{100} * 3600 * ticks_per_second;

/// Returns this program's version, such as "2.0.0".
std::string this_release();

/// What a run's setup and inputs cannot show. A flag can count against a run, but never for it.
struct Flags {
    bool assisted = false;    ///< It was rewound, stepped or slowed down.
    bool practice = false;    ///< It was started as practice, or flown while its files were being edited.
    bool taken_over = false;  ///< It goes on from part of another replay.

    friend bool operator==(Flags, Flags) = default;
};

/// The part of a replay that can be read without unpacking the rest.
struct Header {
    std::int64_t recorded_at = 0;   ///< The date is in seconds since 1970, UTC.
    std::vector<std::string> mods;  ///< These names are used to find art, and prove nothing.
    Flags flags;

    std::uint32_t format = format_version;  ///< A replay of version 1 carries wall images in place of masks.
    std::string release = this_release();   ///< Version 1 did not store this, and leaves it empty.

    // describe() fills in the rest.
    sim::Setup setup;  ///< Its IDs belong to one Content, so the names below are stored in their place.
    std::vector<std::string> stages;
    std::array<std::string, sim::player_limit> ships;
    std::int64_t ticks = 0;
    sim::Outcome outcome = sim::Outcome::running;
    std::int64_t score = 0;
    std::int32_t stages_cleared = 0;
    std::uint32_t last_check = 0;
};

struct Replay {
    Header header;
    std::vector<NamedBytes> content;
    std::vector<sim::Inputs> inputs;
    std::vector<std::uint8_t> checks;  ///< See Timeline::checks().
};

/// what() is the cause, in words for a player, without the file's name.
class BadReplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The replay may well be whole, but only a later release can play it.
class NewerReplay : public BadReplay {
public:
    explicit NewerReplay(std::string_view release);
};

/// Tells whether the header names a later release than this one.
bool is_from_newer_release(const Header& header);

/// Adds the world's setup and result to `header`, which brings the members that a world cannot know.
Header describe(const sim::World& world, const Content& content, Header header);
/// Returns the run as far as the timeline's present tick.
Replay describe(const Timeline& timeline, Header header, std::vector<NamedBytes> content);

/// Returns the header's setup with its names looked up in the content that was loaded from the replay. Throws
/// BadReplay.
sim::Setup setup_for(const Header& header, const Content& content);

/// Runs the timeline, which was made from the replay, to its end. Gives the first tick at which it is not the
/// run that was recorded, and stops there.
std::optional<std::int64_t> first_difference(const Replay& replay, Timeline& timeline,
                                             const std::function<void(std::int64_t tick)>& on_progress = {});

/// Returns what the header says of the result and the finished run does not bear out, in words for a player.
std::optional<std::string> false_claim(const Header& header, const sim::World& end);

}  // namespace starwake::replay
