#pragma once

#include <starwake/replay/replay.hpp>
#include <starwake/share/tools.hpp>

namespace starwake::share {

struct CheckedMod {
    load::Files files;
    std::optional<load::Loaded>
        loaded;  ///< It has every stage's walls, and is empty if the mod does not load.
};

/// Reports all that is wrong with the mods' files and manifests, or the game's if there is no mod. It passes
/// over the clears.
CheckedMod check_files(std::span<const std::filesystem::path> mods, const Tools& tools,
                       load::Diagnostics& diagnostics, const load::OnProgress& on_progress);

/// Warns of each clear in the mod that would not count.
void warn_of_bad_clears(const std::filesystem::path& mod, const load::Files& files, const Tools& tools,
                        load::Diagnostics& diagnostics, const load::OnProgress& on_progress);

struct PackOptions {
    std::filesystem::path mod, zip;
    /// These replays go in the zip as clears, in place of the mod's own of the same stages.
    std::vector<std::filesystem::path> clears;
};

struct PackReport {
    load::Diagnostics diagnostics;   ///< After an error, nothing has been written and the rest is empty.
    std::vector<std::string> files;  ///< These are the names in the zip, in order.
    std::vector<replay::Header> clears;
    std::uintmax_t bytes = 0;
};

/// Checks a mod's folder and makes one zip of it, which it proves by loading. The same files always give the
/// same bytes. It may run on any thread, and throws only what `on_progress` throws, which is how to cancel
/// it.
PackReport pack(const PackOptions& options, const Tools& tools,
                const load::OnProgress& on_progress = load::ignore_progress);

}  // namespace starwake::share
