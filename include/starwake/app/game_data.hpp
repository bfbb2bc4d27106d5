#pragma once
// These turn files on disk into a run, and a run into a replay file and back. Everything here throws
// BadInput.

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

/// The game's assets with some mods laid over them.
class GameData {
public:
    /// Loads every definition, and no wall image yet. Every load reports to standard error and to
    /// `on_progress`.
    explicit GameData(Mods mods, load::OnProgress on_progress = load::ignore_progress);

    /// Reads the folders again. IDs hold unless files have come or gone. If this throws, nothing has changed.
    void reload(const load::WantedWalls& wanted);
    /// Does the same, but reads only the wall images, unless one has been saved since the folders were read.
    void load_walls(const load::WantedWalls& wanted);

    const Content& content() const { return *loaded_.content; }
    const load::Loaded& loaded() const { return loaded_; }
    const load::Files& files() const { return files_; }
    const Mods& mods() const { return mods_; }

private:
    void accept(std::optional<load::Loaded> loaded, const load::Diagnostics& diagnostics);

    Mods mods_;
    load::OnProgress on_progress_;
    load::Loader loader_;
    AssetValidator validator_;
    load::Files files_;
    load::Loaded loaded_;
    std::set<load::Diagnostic> warned_;  ///< Each warning goes to standard error once.
};

/// Returns the font that these files ask for, or the game's own.
std::filesystem::path font_of(const load::Files& files);
std::unique_ptr<platform::ArtStore> open_art(const load::Files& files);

/// Looks up what the options name, and loads those stages' walls.
sim::Setup prepare_run(GameData& data, const RunOptions& options, std::uint64_t default_seed);

/// Returns a run of this setup at tick 0, with the files that its replay carries. The walls of its stages are
/// loaded.
play::Run new_run(const GameData& data, const sim::Setup& setup,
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
                         std::size_t snapshot_budget = replay::default_snapshot_budget,
                         const load::OnProgress& on_progress = load::ignore_progress);

}  // namespace starwake::app
