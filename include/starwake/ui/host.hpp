#pragma once

#include <starwake/ui/run.hpp>
#include <starwake/ui/scores.hpp>

#include <functional>
#include <stdexcept>

namespace starwake::ui {

/// Something that the user asked for cannot be done. The loop shows the text, and the game goes on.
class Trouble : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct ModEntry {
    std::string name;
    bool active = false;
};

/// The game's files with the player's mods over them.
class Library {
public:
    virtual ~Library() = default;

    /// For listing: its stages may lack their walls. It lasts until the mods or the files change.
    virtual const Content& catalogue() const = 0;
    /// The IDs in `setup` are the catalogue's. Throws Trouble.
    virtual RunPtr start(Mode mode, const sim::Setup& setup) = 0;

    /// For as long as a recorded run lives, the art and sound of its mods are used, even if they are off.
    /// Returns the mods whose art cannot be had.
    virtual std::vector<std::string> lend_art(Run& run) = 0;

    virtual std::vector<ModEntry> mods() const = 0;
    /// Throws Trouble, and changes nothing, if the game does not load that way.
    virtual void toggle_mod(const std::string& name) = 0;
    /// Where the player puts mods; empty if there is no such place.
    virtual std::string mods_folder() const = 0;
    /// The stages that the active mods add or change.
    virtual std::vector<StageId> mod_stages() const = 0;
};

struct ReplayEntry {
    std::string name;
    bool kept = false;  ///< it is never cleared out
    replay::Header header;
    std::string fault;  ///< why it cannot be played; the header is then empty
};

inline constexpr std::size_t suspended_run_limit = 8;

/// What is kept from one sitting to the next. A failure to save is reported to the player, never thrown.
class Records {
public:
    virtual ~Records() = default;

    virtual ScoreBook scores() = 0;
    virtual void put_score(const Score& score) = 0;
    virtual Progress progress() = 0;
    virtual void reach(const Progress& places) = 0;

    /// Saves the run as far as its present tick, over its earlier recording, and gives it a name if need be.
    virtual void record(Run& run) = 0;
    /// Newest first.
    virtual std::vector<ReplayEntry> replays() = 0;
    /// At tick 0. Throws Trouble.
    virtual RunPtr open_replay(const std::string& name) = 0;
    virtual void keep_replay(const std::string& name, bool kept) = 0;
    virtual void delete_replay(const std::string& name) = 0;

    /// In the place that the run was resumed from, or a free one, or else that of the shortest run.
    virtual void suspend(const Run& run) = 0;
    /// Newest first.
    virtual std::vector<ReplayEntry> suspended() = 0;
    /// At tick 0. It stays on offer until it is dropped or replaced. Throws Trouble.
    virtual RunPtr open_suspended(const std::string& name) = 0;
    virtual void drop_suspended(const std::string& name) = 0;
};

using Pilot = std::function<sim::Inputs(const sim::World&)>;

/// What screens need of the world outside.
class Host {
public:
    Library& library;
    Records& records;
    std::function<std::uint64_t()> random;
    std::function<Pilot(const Content&)> make_pilot;  ///< the content must outlive the pilot
};

}  // namespace starwake::ui
