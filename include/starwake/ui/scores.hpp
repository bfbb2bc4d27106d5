#pragma once

#include <starwake/content/basics.hpp>

#include <set>
#include <string>
#include <vector>

namespace starwake::ui {

inline constexpr std::size_t table_length = 10;

/// Scores compete only with those that agree in all of this.
struct TableKey {
    std::string course;  ///< "arcade", "classic", "endless", or "stage " and a stage's ID
    std::string ship;
    Difficulty difficulty = Difficulty::normal;
    std::string mods;
    bool assisted = false;

    friend auto operator<=>(const TableKey&, const TableKey&) = default;
};

struct Score {
    std::string id;  ///< no other score has it
    TableKey table;
    std::string initials;
    std::int64_t points = 0;
    int stage = 1;  ///< the one that was reached
    bool cleared = false;
    std::int64_t date = 0;  ///< seconds since 1970, UTC
    std::string replay;

    friend bool operator==(const Score&, const Score&) = default;
};

/// The best scores of every table.
class ScoreBook {
public:
    ScoreBook() = default;
    explicit ScoreBook(std::vector<Score> scores);

    /// Adds the score, or replaces the one with its ID. Of two equal scores, the earlier stands higher.
    void put(const Score& score);

    /// By table, and best first within each.
    const std::vector<Score>& all() const { return scores_; }
    std::vector<Score> table(const TableKey& key) const;
    /// From 1; 0 if it is in no table.
    int rank(const Score& score) const;

private:
    void sort_and_trim();

    std::vector<Score> scores_;
};

/// The places that a player has reached, and so may practise: "stage2", "stage2/crawler/1".
using Progress = std::set<std::string>;

}  // namespace starwake::ui
