#pragma once

#include <starwake/play/scores.hpp>

#include <map>
#include <set>

namespace starwake::play {

/// A stage's points are noted this often on its clock, up to this many times.
inline constexpr Ticks split_ticks = 5 * ticks_per_second;
inline constexpr std::size_t split_limit = 240;
inline constexpr std::int64_t unknown_split = -1;
/// No count in a career goes past this.
inline constexpr int career_count_limit = 1'000'000;

/// What the clears of the campaign in one table have come to.
struct Clear {
    bool one_credit = false;
    std::set<std::string> last_stages;  ///< Each of these has been cleared as the end of the campaign.

    friend bool operator==(const Clear&, const Clear&) = default;
};

struct PhaseKey {
    std::string boss;
    int phase = 0;  ///< This counts from 0.
    Difficulty difficulty = Difficulty::normal;

    friend auto operator<=>(const PhaseKey&, const PhaseKey&) = default;
};

struct PhaseRecord {
    int attempts = 0, captures = 0;

    friend bool operator==(PhaseRecord, PhaseRecord) = default;
};

struct StageKey {
    TableKey table;
    std::string stage;

    friend auto operator<=>(const StageKey&, const StageKey&) = default;
};

struct StageBest {
    std::int64_t points = 0;
    std::vector<std::int64_t>
        splits;  ///< Element N is the points when the clock read N + 1 times split_ticks.

    friend bool operator==(const StageBest&, const StageBest&) = default;
};

using Medals = std::array<bool, medal_limit>;

/// What a player has done, or a part of it that is yet to be added to the rest.
struct Career {
    std::map<TableKey, Clear> clears;
    std::map<PhaseKey, PhaseRecord> phases;
    std::map<StageKey, StageBest> bests;
    std::map<std::string, Medals> medals;  ///< They go by the stage's ID.
    std::set<std::string> controls_used;   ///< They are named as hints name them, such as "focus".
    std::set<std::string> stages_cleared;

    friend bool operator==(const Career&, const Career&) = default;

    /// Takes in what has been done since. Counts add up, and of all else the better stands.
    void add(const Career& news);
    /// Takes in another account of the same career, so the higher count stands too.
    void merge(const Career& other);

    Medals medals_of(const std::string& stage) const;
    /// A hint is learnt once its stage has been cleared, and every control that it names has been used.
    bool has_learnt(const std::string& stage, std::string_view hint) const;
};

/// Returns the names, as hints have them, of the controls that the input holds.
std::vector<std::string_view> controls_held(sim::Input input);

}  // namespace starwake::play
