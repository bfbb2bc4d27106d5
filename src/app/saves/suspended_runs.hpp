#pragma once

#include "replay_folder.hpp"

namespace starwake::app {

/// The files that Continue offers. A run is only ever replaced or removed by whoever has its SuspendedId.
class SuspendedRuns {
public:
    SuspendedRuns(SaveFolder& folder, ReplayFolder& replays) : folder_{folder}, replays_{replays} {}

    /// Writes the run over the one that it was resumed from, or else to a free file. With none free, the
    /// shortest run, which may be this one, is kept only in the replay folder. Returns false if it could not
    /// be saved.
    bool save(std::string_view bytes, const std::optional<play::SuspendedId>& resumed_from);
    /// Does nothing if the file now holds another run. Returns false if it could not be removed.
    bool drop(const play::SuspendedId& id);

    /// Sets damaged files aside, and passes over those of a newer release.
    std::vector<play::ReplayEntry> list();
    bool are_full() const { return folder_.root() && !free_file(); }

private:
    std::vector<play::ReplayEntry> list_while_locked();
    std::optional<std::filesystem::path> free_file() const;
    std::optional<std::filesystem::path> make_room(const std::vector<play::ReplayEntry>& waiting,
                                                   std::int64_t ticks);

    SaveFolder& folder_;
    ReplayFolder& replays_;
};

}  // namespace starwake::app
