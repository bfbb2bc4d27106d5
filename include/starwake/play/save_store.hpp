#pragma once

#include <starwake/play/career.hpp>
#include <starwake/play/run.hpp>
#include <starwake/play/unlocks.hpp>
#include <starwake/replay/journal.hpp>

namespace starwake::play {

inline constexpr std::size_t suspended_run_limit = 8;

/// One row of a list of replays or suspended runs.
struct ReplayEntry {
    std::string name;
    bool kept = false;  ///< It is never cleared out.
    bool suspended = false;
    std::uint64_t checksum = 0;  ///< Only a suspended run has one here.
    replay::Header header;
    std::optional<RunFacts> facts;  ///< SaveStore::examine fills this in.
    std::string fault;              ///< If it cannot be played, this says why.
};

/// What has happened in a run since its last checkpoint.
struct Checkpoint {
    enum class Kind : std::uint8_t {
        progress,  ///< The run must survive a crash.
        record,    ///< Its replay is wanted now, for a score to link to.
        close,     ///< It is being left, and no checkpoint follows.
    };

    Kind kind = Kind::progress;
    replay::Segment segment;
    CarriedFiles files;  ///< The first checkpoint has these, and so does one that follows an edit.
    std::string replay_name;
    bool resumable = false;  ///< If the run ends here, it waits under Continue.
    std::vector<Score> scores;
    Unlocks unlocks;
    Career career;  ///< This is to be added to the rest.
};

/// Takes one run's checkpoints, and returns at once. If it never gets one that closes the run, the next start
/// of the game closes the run at the last that it got.
using RunSaver = std::function<void(Checkpoint)>;

/// What is kept from one start of the game to the next. A failure to save is reported to the player, and is
/// never thrown.
class SaveStore {
public:
    virtual ~SaveStore() = default;

    /// These include what is still being written, and never wait for it.
    virtual ScoreBook scores() = 0;
    virtual Unlocks unlocks() = 0;
    virtual Career career() = 0;
    virtual void put_score(const Score& score) = 0;

    /// Checkpoints add to `so_far`. Closing the run replaces or removes the suspended run that it came from.
    virtual RunSaver begin_run(replay::Replay so_far, std::optional<SuspendedId> resumed_from) = 0;
    virtual std::string new_replay_name(Mode mode) = 0;

    /// The newest comes first.
    virtual std::vector<ReplayEntry> replays() = 0;
    /// Reads the whole file of an entry from either list, and gives the entry its facts or its fault.
    virtual void examine(ReplayEntry& entry) = 0;
    /// The run is at tick 0. Any thread may call this and open_suspended(). Throws UserError.
    virtual RunPtr open_replay(const std::string& name) = 0;
    virtual void keep_replay(const std::string& name, bool kept) = 0;
    virtual void delete_replay(const std::string& name) = 0;

    /// The newest comes first.
    virtual std::vector<ReplayEntry> suspended() = 0;
    /// Tells whether suspending another run would leave the shortest of them all to Replays. This never
    /// waits.
    virtual bool suspended_are_full() = 0;
    /// The run is at tick 0, and stays on offer until it is dropped or replaced. Throws UserError.
    virtual RunPtr open_suspended(const std::string& name) = 0;
    virtual void drop_suspended(const SuspendedId& id) = 0;
};

}  // namespace starwake::play
