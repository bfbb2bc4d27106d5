#pragma once

#include <starwake/content/basics.hpp>

#include <string>
#include <vector>

namespace starwake::play {

inline constexpr std::size_t table_length = 10;

/// This stands for the mods of a run that had none, but whose files are not those of any release.
inline constexpr std::string_view altered_rules = "altered rules";

/// Scores compete only with those that agree in all of this.
struct TableKey {
    std::string mode;  ///< It is "arcade", "classic", "endless", or "stage " and a stage's ID.
    std::string ship;
    Difficulty difficulty = Difficulty::normal;
    std::string mods;
    bool assisted = false;
    int players = 1;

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
