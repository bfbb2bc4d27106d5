#pragma once

#include <starwake/play/save_store.hpp>

#include "score_files.hpp"

namespace starwake::app {

/// replays/recent and replays/kept.
class ReplayFolder {
public:
    ReplayFolder(SaveFolder& folder, ScoreFiles& scores) : folder_{folder}, scores_{scores} {}

    /// Writes the replay over any of the same name. Returns false if it could not be saved.
    bool save(const std::string& name, std::string_view bytes);
    /// Saves the replay under a new name, unless it is here already. The caller holds the folder's lock.
    void adopt(std::string_view bytes);
    /// Removes the old recent replays that no score links to, and nothing else.
    void clear_out();

    std::vector<play::ReplayEntry> list() const;
    /// The path is relative to the player's folder.
    std::filesystem::path path_of(const std::string& name) const;
    void keep(const std::string& name, bool kept);
    void remove(const std::string& name);

private:
    SaveFolder& folder_;
    ScoreFiles& scores_;
};

}  // namespace starwake::app
