#pragma once
// A clear is a replay that a mod keeps in `clears/`, and that sets the score to beat. Nothing in it is
// trusted.

#include <starwake/replay/replay.hpp>
#include <starwake/share/tools.hpp>

namespace starwake::share {

/// Returns why the replay is not a good clear of this content, or nothing if it is one. A good clear is
/// unassisted, has no flag and no practice start, carries exactly the files that such a run would carry now,
/// and plays through to a clear with the score that it claims. `loaded` has the walls of the replay's stages.
/// It plays the whole run, so keep it out of a frame.
std::optional<std::string> fault_in_clear(const replay::Replay& replay, const load::Loaded& loaded,
                                          const load::OnProgress& on_progress = load::ignore_progress);

struct GoodClear {
    replay::Replay replay;
    load::Loaded loaded;  ///< The replay's stages can be played in this.
};

/// Decodes a replay's bytes, loads what it needs of the files, and judges it. Throws Failure with the cause.
GoodClear open_clear(std::string_view bytes, const load::Files& files, load::Loader& loader,
                     const load::OnProgress& on_progress = load::ignore_progress);

/// Returns `clears/STAGE.replay`, or `clears/all-stages.replay` for a run of several.
std::string clear_name(const replay::Header& header);

/// Keeps a clear in a mod's folder, in place of any earlier one of its stages, and returns its path. It does
/// not judge it. Throws Failure.
std::filesystem::path store_clear(const replay::Replay& replay, const std::filesystem::path& mod,
                                  const Tools& tools);

}  // namespace starwake::share
