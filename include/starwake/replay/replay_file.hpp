#pragma once

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/replay/timeline.hpp>

namespace starwake::replay {

inline constexpr std::uint32_t format_version = 1;
inline constexpr std::size_t file_size_limit = std::size_t{64} << 20U;
inline constexpr std::size_t unpacked_size_limit = std::size_t{256} << 20U;
inline constexpr std::int64_t length_limit = std::int64_t{100} * 3600 * ticks_per_second;

/// A definition or wall image, named as it is in a mod: "stages/cave.toml".
struct ContentFile {
    std::string name;
    std::string bytes;

    friend bool operator==(const ContentFile&, const ContentFile&) = default;
};

/// What a list of replays shows. It can be read without unpacking the rest.
struct Header {
    std::int64_t recorded_at = 0;   ///< seconds since 1970, UTC
    std::string mode;               ///< "arcade", "classic", "endless", "stage" or "practice"
    std::vector<std::string> mods;  ///< their folders' names
    bool assisted = false;          ///< by rewind, take-over, an assist or invulnerability

    // describe() fills in the rest.
    sim::Setup setup;  ///< its IDs are not stored, since they belong to one Content; the names below are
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
    std::vector<ContentFile> content;
    std::vector<sim::Inputs> inputs;
    std::vector<std::uint8_t> checks;  ///< as Timeline::checks()
};

/// what() is the cause, in words for a player, without the file's name.
class BadReplay : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The run as far as the timeline's present tick. `header` brings the members that the timeline cannot know.
Replay describe(const Timeline& timeline, Header header, std::vector<ContentFile> content);

std::string encode(const Replay& replay);
/// Both throw BadReplay for a file that is damaged, cut off, too large, newer or no replay at all.
Replay decode(std::string_view bytes);
Header decode_header(std::string_view bytes);

/// The header's setup with its names looked up in the content that was loaded from the replay. Throws
/// BadReplay.
sim::Setup setup_for(const Header& header, const Content& content);

/// Runs the timeline, which was made from the replay, to its end. Gives the first tick at which it is not the
/// run that was recorded, and stops there.
std::optional<std::int64_t> first_difference(const Replay& replay, Timeline& timeline,
                                             const std::function<void(std::int64_t tick)>& on_progress = {});

}  // namespace starwake::replay
