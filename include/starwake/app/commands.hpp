#pragma once
// Each command has one function, which returns the exit status, or throws BadInput.

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/gfx/geometry.hpp>

namespace starwake::app {

/// what() is one or more lines of `path:line: cause`, with no newline at the end. The program prints it and
/// ends with status 1.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    /// This reports a fault in a file as a whole.
    BadInput(const std::filesystem::path& file, std::string_view cause);
};

using Mods = std::vector<std::filesystem::path>;

struct RunOptions {
    std::optional<std::string> stage;  ///< With no stage, the campaign is played.
    std::optional<std::string> ship;
    Difficulty difficulty = Difficulty::normal;
    int players = 1;
    std::optional<std::uint64_t> seed;
    Mods mods;
    bool invulnerable = false;
    std::optional<std::string> boss;    ///< The run starts just before this boss or mid-boss comes.
    std::optional<std::int32_t> phase;  ///< This counts from 1.
    std::string
        language;  ///< Here and below, an empty code stands for the setting, or else the system's language.
};

struct PlayOptions {
    RunOptions run;
    std::optional<double> at_seconds;
    bool watch = false;
};

struct HostOptions {
    RunOptions run;
    std::optional<std::string> listen, relay;
};

struct JoinOptions {
    std::string code;
    std::optional<std::string> address;
    bool spectate = false;
    std::string language;
};

struct SimOptions {
    RunOptions run;
    std::optional<std::int64_t> ticks;
    std::string input = "idle";
    bool trace = false;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> screenshot;
    gfx::PixelSize size{field_width, field_height};
    std::optional<std::int64_t> screenshot_every;

    std::optional<std::string> host, relay;    ///< These are addresses to listen on, and to be found through.
    std::optional<std::string> join, address;  ///< These are an invite code, and where to reach its host.
    bool spectate = false;
};

struct ExportOptions {
    std::filesystem::path replay, output;
    std::optional<gfx::PixelSize> size;
    double from_seconds = 0;
    std::optional<double> to_seconds;
    Mods mods;  ///< These have the replay's art and sound.
    std::string language;
};

struct ReplayOptions {
    std::filesystem::path file;
    Mods mods;  ///< These have the replay's art and sound.
    std::string language;
};

struct PatternOptions {
    std::filesystem::path file;
    double rank = 0.5;
    std::optional<Difficulty> difficulty;  ///< This takes the place of `rank`.
    std::optional<double> rand;
    std::optional<std::int64_t> ticks;
    bool trace = false;
    Mods mods;
    std::string language;
};

struct CheckOptions {
    std::optional<std::filesystem::path> mod;
    bool fly = false;
    std::optional<std::string> stage;  ///< With `fly`, only this stage is flown.
};

struct NewModOptions {
    std::filesystem::path folder;
    std::vector<std::string> copies;  ///< Each names an asset of the game: "sprites/faller".
};

struct EditOptions {
    std::filesystem::path folder;
    std::optional<std::string> stage;
    std::string language;
};

struct SchemaOptions {
    std::string kind;
};

/// Returns the kinds that `run_schema` knows.
std::vector<std::string> schema_kinds();

struct LabOptions {
    std::optional<std::filesystem::path> walls;
    std::string language;
};

struct RelayOptions {
    std::string listen;
};

struct TextsOptions {
    std::optional<std::filesystem::path> mod;
};

int run_title(const Mods& mods, const std::string& language);
int run_play(const PlayOptions& options);
int run_host(const HostOptions& options);
int run_join(const JoinOptions& options);
int run_edit(const EditOptions& options);
int run_sim(const SimOptions& options);
int run_online_sim(const SimOptions& options);
int run_replay(const ReplayOptions& options);
int run_verify(const std::filesystem::path& file);
int run_export(const ExportOptions& options);
int run_pattern(const PatternOptions& options);
int run_check(const CheckOptions& options);
int run_new_mod(const NewModOptions& options);
int run_relay(const RelayOptions& options);
int run_schema(const SchemaOptions& options);
int run_texts(const TextsOptions& options);
int run_lab(const LabOptions& options);

/// Parses the arguments, which are UTF-8, runs the command and returns the exit status.
int run_command_line(int argc, const char* const* argv);

}  // namespace starwake::app
