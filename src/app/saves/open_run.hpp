#pragma once

#include <starwake/platform/append_file.hpp>

#include "suspended_runs.hpp"

namespace starwake::app {

/// The parts of the player's folder that a run is saved to.
struct SaveFiles {
    SaveFolder& folder;
    ScoreFiles& scores;
    ReplayFolder& replays;
    SuspendedRuns& suspended;
};

/// A run that has not yet been saved for good. It has a journal under running/ until it has, so after a crash
/// the next start closes it just as leaving it would have. Every step of closing can be done twice.
class OpenRun {
public:
    OpenRun(const SaveFiles& files, replay::Replay so_far, std::optional<play::SuspendedId> resumed_from);

    /// Returns the runs whose journals no living copy of the game has open.
    static std::vector<std::shared_ptr<OpenRun>> recover(const SaveFiles& files);

    /// Appends the checkpoint to the journal.
    void add(const play::Checkpoint& checkpoint);
    /// Saves the replay and the scores, and only then lets go of the suspended run that has now ended. False
    /// if anything could not be saved.
    bool record();
    /// Records the run, suspends it if it can be resumed, and removes the journal. Returns false if anything
    /// is left.
    bool close();

private:
    static std::shared_ptr<OpenRun> from_journal(const SaveFiles& files, const std::filesystem::path& file);
    std::string note_for(const play::Checkpoint& checkpoint) const;
    void read_note(std::string_view note, const play::ScoreBook& entered);
    void write_backlog();
    bool encode();
    bool remove_journal();

    const SaveFiles& files_;
    replay::Replay replay_;
    std::optional<play::SuspendedId> resumed_from_;
    std::string replay_name_;
    bool resumable_ = false;

    std::string encoded_;  ///< This is the replay's file, or is empty if the run has changed since.
    bool replay_saved_ = false;
    bool suspended_ = false;

    std::filesystem::path journal_name_;  ///< It is relative to the player's folder.
    std::unique_ptr<platform::AppendFile> journal_;
    std::string backlog_;  ///< These bytes of the journal have not reached the disk.
    std::string last_note_;
};

}  // namespace starwake::app
