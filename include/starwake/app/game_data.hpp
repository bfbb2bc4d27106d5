#pragma once
// These turn files on disk into a run, and a run into a replay file and back. Everything here throws
// BadInput.

#include <chrono>

#include <starwake/app/asset_validator.hpp>
#include <starwake/app/commands.hpp>
#include <starwake/load/loader.hpp>
#include <starwake/platform/art_store.hpp>
#include <starwake/play/run.hpp>
#include <starwake/replay/replay_file.hpp>

namespace starwake::app {

std::filesystem::path game_assets();

/// Throws everything that has been reported, if any of it is an error.
void refuse_errors(const load::Diagnostics& diagnostics);

/// Mods with up to this many files in all are always read whole, so that their makers hear of every fault at
/// once.
inline constexpr std::size_t small_mod_files = 300;

/// The game's assets with some mods laid over them.
class GameData {
public:
    enum class Extent : bool {
        whole,      ///< Every definition is read, and every picture and sound is checked.
        as_needed,  ///< Unless there are small mods, only the rules, the campaign and the ships are read at
                    ///< first.
    };

    /// No wall image is decoded yet. Every load reports to standard error and to `on_progress`.
    explicit GameData(Mods mods, Extent extent = Extent::whole,
                      load::OnProgress on_progress = load::ignore_progress);

    /// Reads the folders again, whole. IDs hold unless files have come or gone. If this throws, nothing has
    /// changed.
    void reload(const load::WantedWalls& wanted);
    /// Makes these stages playable, and perhaps no others. IDs hold, unless a wall image has been saved since
    /// the folders were read, which makes this reload().
    void load_stages(const load::WantedPart& part);
    bool walls_are_stale() const;

    /// Tells whether these of its mods are too large, together, to be read whole at first.
    bool are_large(const Mods& mods) const;
    void report_to(load::OnProgress on_progress) { on_progress_ = std::move(on_progress); }

    bool is_whole() const { return whole_.has_value(); }
    /// Has every definition once they have been read. loaded() may have only those of some stages.
    const std::optional<load::Loaded>& whole() const { return whole_; }
    /// Takes every definition from a load of files() that was made elsewhere.
    void adopt(std::optional<load::Loaded> whole, const load::Diagnostics& diagnostics);
    /// Checks for about this long the pictures and sounds that loading has left unchecked. Faults become
    /// warnings.
    void check_some_art(std::chrono::milliseconds time);

    const Content& content() const { return *loaded_.content; }
    const load::Loaded& loaded() const { return loaded_; }
    const load::Files& files() const { return *files_; }
    const std::shared_ptr<const load::Files>& shared_files() const { return files_; }
    const Mods& mods() const { return mods_; }
    /// Each of these has gone to standard error once.
    const std::set<load::Diagnostic>& warnings() const { return warnings_; }

private:
    void load_whole(std::shared_ptr<const load::Files> files, const load::WantedWalls& wanted,
                    load::Diagnostics& diagnostics);
    void accept(std::optional<load::Loaded> loaded, const load::Diagnostics& diagnostics);
    void warn(const load::Diagnostics& diagnostics);

    Mods mods_;
    load::OnProgress on_progress_;
    load::Loader loader_;
    AssetValidator validator_;
    std::shared_ptr<const load::Files> files_;
    load::Loaded loaded_;
    std::optional<load::Loaded> whole_;
    std::vector<const load::File*> unchecked_art_;
    std::set<load::Diagnostic> warnings_;
};

/// Returns the font that these files ask for, or the game's own.
std::filesystem::path font_of(const load::Files& files);
std::unique_ptr<platform::ArtStore> open_art(const load::Files& files);

/// Returns the stage that a user has named.
StageId find_stage(const Content& content, const std::string& name);

/// Looks up what the options name, and makes those stages playable: all of them, or those that `ticks` can
/// reach.
sim::Setup prepare_run(GameData& data, const RunOptions& options, std::uint64_t default_seed,
                       std::optional<std::int64_t> ticks = {});

std::vector<std::string> stage_ids(std::span<const StageId> stages, const Content& content);

/// Returns a run of this setup at tick 0, with the files that its replay carries. Its stages are playable.
play::Run new_run(const load::Loaded& loaded, const Mods& mods, const sim::Setup& setup,
                  std::size_t snapshot_budget = replay::default_snapshot_budget);

play::RunFacts facts_of(const replay::Replay& replay);

void write_replay(const std::filesystem::path& file, const replay::Replay& replay);

struct OpenedReplay {
    replay::Replay replay;
    load::Loaded loaded;        ///< This comes from the replay's own files.
    replay::Timeline timeline;  ///< It stands at tick 0.
    std::uint64_t checksum = 0;
};

OpenedReplay open_replay(const std::filesystem::path& file,
                         std::size_t snapshot_budget = replay::default_snapshot_budget);
play::RunPtr run_of(OpenedReplay opened);
/// Opens what the host of an online game has sent, with the limits of any replay. It suits net::RunLoader.
play::RunPtr open_hosted_run(std::string_view replay_bytes);

}  // namespace starwake::app
