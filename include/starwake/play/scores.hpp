#pragma once

#include <starwake/play/run_facts.hpp>

#include <string>
#include <vector>

namespace starwake::play {

inline constexpr std::size_t table_length = 10;

/// This stands for the mods of a run that had none, but whose files are not those of any release.
inline constexpr std::string_view altered_rules = "altered rules";

inline constexpr std::string_view mods_joint = " + ";

/// A table is marked with the release whose rules and stages its scores were made under.
inline constexpr std::string_view first_release = "1.1.1", present_release = "2.0";

/// Returns the mark for a score that was made under the first rules. Classic has not changed, so its tables
/// go on.
std::string_view release_of_old_table(std::string_view course);

/// Returns the mode's name. A space and the stage's ID follow for a mission or a single stage, and a space
/// and the date for a Daily.
std::string course_name(Mode mode, std::string_view stage, std::uint64_t seed = 0);

struct Course {
    Mode mode = Mode::stage;
    std::string detail;  ///< This is the stage's ID or the date.
};

/// A name that starts with no mode's is taken for a stage's ID.
Course course_named(std::string_view name);

/// Scores compete only with those that agree in all of this.
struct TableKey {
    std::string mode;  ///< See course_name().
    std::string ship;
    Difficulty difficulty = Difficulty::normal;
    std::string mods;
    bool assisted = false;
    int players = 1;
    std::string release{present_release};

    friend auto operator<=>(const TableKey&, const TableKey&) = default;
};

struct Score {
    std::string id;  ///< No other score has this ID.
    TableKey table;
    std::string initials;
    std::int64_t points = 0;
    int stage = 1;  ///< This is the stage or sector that was reached.
    bool cleared = false;
    std::int64_t date = 0;  ///< The date is in seconds since 1970, UTC.
    std::string replay;
    int continues = 0;  ///< This counts those that both players had used when the score was entered.

    friend bool operator==(const Score&, const Score&) = default;
};

/// The best scores of every table.
class ScoreBook {
public:
    ScoreBook() = default;
    explicit ScoreBook(std::vector<Score> scores);

    /// Adds the score, or replaces the one with its ID. Of two equal scores, the earlier stands higher.
    void put(const Score& score);

    /// The scores are sorted by table, and best first within each.
    const std::vector<Score>& all() const { return scores_; }
    std::vector<Score> table(const TableKey& key) const;
    /// Ranks count from 1, and a score that is in no table has 0.
    int rank(const Score& score) const;

private:
    void sort_and_trim();

    std::vector<Score> scores_;
};

}  // namespace starwake::play
