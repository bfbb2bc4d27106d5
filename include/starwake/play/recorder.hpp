#pragma once

#include <starwake/play/save_store.hpp>

namespace starwake::play {

/// Hands a run to the SaveStore in checkpoints, each of which holds only what is new.
class Recorder {
public:
    /// The run must outlive it. Nothing is saved of a run in which nothing more is played.
    /// Without `suspends`, the run is never left to be resumed, even by a crash.
    Recorder(SaveStore& store, const Run& run, bool suspends = true);

    /// Call this after every move of the timeline that is part of the run. Every 60th makes a checkpoint.
    void note_move();
    /// What is played from now on gets a replay of its own, and leaves the earlier one as it is.
    void branch() { replay_name_.clear(); }
    /// The run has been played again from its start, on edited files.
    void start_over();
    const std::string& replay_name();
    /// The score goes with the next checkpoint.
    void add_score(Score score) { scores_.push_back(std::move(score)); }
    /// So does whatever is added to this.
    Career& career_news() { return career_news_; }

    /// Makes a checkpoint, if anything has changed.
    void checkpoint();
    void record() { send(Checkpoint::Kind::record, can_resume()); }
    void close(bool given_up);

    /// Tells whether leaving now would put the run under Continue.
    bool can_resume() const;

private:
    void send(Checkpoint::Kind kind, bool resumable);

    SaveStore& store_;
    const Run& run_;
    RunSaver saver_;
    std::string replay_name_;
    std::vector<Score> scores_;
    Career career_news_;
    std::int64_t saved_ticks_;  ///< The store has the ticks up to this one as they now are.
    bool suspends_;
    int unsaved_moves_ = 0;
    bool played_ = false;
    bool files_changed_ = true;
};

}  // namespace starwake::play
