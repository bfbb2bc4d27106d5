#pragma once

#include <cstdint>
#include <tuple>

#include <starwake/content/basics.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// Holds one player's results in the present stage. The bonuses are set, and added to the score, when the
/// stage is cleared.
struct Tally {
    std::int32_t kills = 0;
    std::int32_t grazes = 0;
    std::int32_t best_chain = 0;
    std::int32_t hits = 0;
    Ticks skim_ticks = 0;
    std::int64_t clear_bonus = 0, kills_bonus = 0, untouched_bonus = 0;
    std::int64_t dug = 0;  ///< This counts pixels of soft rock.

    auto fields() const {
        return std::tie(kills, grazes, best_chain, hits, skim_ticks, clear_bonus, kills_bonus,
                        untouched_bonus, dug);
    }
};

struct Player {
    bool joined = false;
    ShipId ship_kind;
    Key ship;                ///< The ship is in World::ships from the moment that the player joins.
    std::int32_t lives = 0;  ///< The life being played counts as one.
    std::int32_t bombs = 0;
    std::int32_t power = 1;
    std::int32_t charge = 0;  ///< This builds toward Rules::bomb_charge.
    std::int64_t score = 0;
    std::int32_t chain = 0;  ///< The chain counts kills in a row.
    Ticks chain_ticks = 0;   ///< The chain lapses after this many more ticks.
    std::int32_t extra_lives_won = 0;
    std::int32_t continues_used = 0;
    std::int32_t hits = 0;  ///< Hits that a bomb undid, or that passed through, count too.
    std::int32_t deaths = 0;
    std::int32_t bombs_used = 0;
    Tally tally;

    auto fields() const {
        return std::tie(joined, ship_kind, ship, lives, bombs, power, charge, score, chain, chain_ticks,
                        extra_lives_won, continues_used, hits, deaths, bombs_used, tally);
    }
};

}  // namespace starwake::sim
