#pragma once

#include <starwake/play/author_clear.hpp>
#include <starwake/play/run_facts.hpp>
#include <starwake/play/scores.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace starwake::play {

/// The seeds that the game picks are short, so that they are easy to pass on.
inline constexpr int seed_digits = 8;
inline constexpr std::uint64_t seed_limit = 100'000'000;

/// Names one suspended run. Another copy of the game may since have put another run in the same file.
struct SuspendedId {
    std::string file_name;
    std::uint64_t checksum = 0;

    friend bool operator==(const SuspendedId&, const SuspendedId&) = default;
};

/// What a replay file says of its run, for comparing with what happens when it is played.
struct Claims {
    replay::Header header;
    std::vector<std::uint8_t> checks;
    std::uint64_t file_checksum = 0;
};

/// Gives the files that a run's replay carries. Gathering them takes a while for a long campaign, so it is
/// left to whoever writes the replay. Any thread may call it.
using CarriedFiles = std::function<std::vector<NamedBytes>()>;

/// A run that is being played or watched, and all that its replay file needs.
struct Run {
    replay::Timeline timeline;
    CarriedFiles files;
    Mode mode = Mode::arcade;
    std::vector<std::string> mods;
    bool stock = false;
    bool assisted = false;
    bool taken_over = false;
    bool seed_chosen = false;  ///< The player named the seed.

    /// It was started part-way or follows files as they are saved: it sets no score and is never suspended.
    bool editing = false;
    Ticks opening_clock = 0;  ///< An editing run starts here on the stage's clock.

    std::optional<SuspendedId> resumed_from;
    std::optional<Claims> claims;              ///< Only a run that was read from a file has these.
    std::vector<std::string> cosmetic_mods;    ///< These of its mods have only art, sound and translations.
    std::shared_ptr<const void> borrowed_art;  ///< This keeps the art of the run's own mods in use.
    /// These are the good clears of the files that it was started from. They may come after it has begun.
    std::shared_ptr<const std::vector<AuthorClear>> author_clears;

    bool is_practice() const { return mode == Mode::practice || editing; }
    bool is_endless() const { return mode == Mode::endless || mode == Mode::daily; }
    /// Tells whether its scores go in the tables.
    bool is_ranked() const { return !is_practice() && !taken_over; }
    /// Tells whether starting it again gives the same seed.
    bool keeps_seed() const;
    /// Returns the parts of a replay's header that the world cannot know. The date is now.
    replay::Header header() const;
};

using RunPtr = std::unique_ptr<Run>;

/// Returns the table that the player's score would go in now.
TableKey table_of(const Run& run, int player);

/// Says how a run that was read from a file, and has been played to its end, differs from what the file says.
std::optional<std::string> discrepancy(const Run& run);

/// Returns the same choices, with the IDs of other content. Throws UserError if a stage is gone.
sim::Setup remap_ids(sim::Setup setup, const Content& from, const Content& to);

/// Returns the mods that give a run score tables of its own: all but the cosmetic ones.
std::vector<std::string> scored_mods(std::vector<std::string> mods, const std::vector<std::string>& cosmetic);

}  // namespace starwake::play
