#pragma once

#include <starwake/ui/host.hpp>
#include <starwake/ui/shell.hpp>

namespace starwake::ui {

TableKey table_of(const Run& run, int player);

/// Enters each player's score in the tables once: when the run ends, or before a continue resets it. A score
/// is saved at once under the last initials used, so it is safe whether or not new ones are given.
class Scorekeeper {
public:
    struct Standing {
        Score score;
        int rank = 0;  ///< from 1; 0 if it made no table
    };

    explicit Scorekeeper(Shell& shell) : shell_(shell) {}

    /// The run has been recorded. Does nothing if this score is in already.
    void enter(const Run& run, int player);
    void sign(int player, const std::string& initials);
    /// The player has begun a new score.
    void reopen(int player) { standings_.at(player).reset(); }

    const std::optional<Standing>& standing(int player) const { return standings_.at(player); }

private:
    Shell& shell_;
    std::array<std::optional<Standing>, sim::player_limit> standings_;
};

}  // namespace starwake::ui
