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
    std::int64_t dug = 0;          ///< This counts pixels of soft rock.
    std::int64_t stock_bonus = 0;  ///< Lives and bombs in hand pay this after the run's last stage.
    std::int32_t misses = 0;       ///< These are the lives lost.
    std::int32_t bombs = 0;
    std::int32_t burns = 0;
    std::int32_t shards = 0;
    std::int32_t captures = 0;
    std::int32_t bonus_phases = 0;  ///< This many phases with a bonus have ended.

    auto fields() const {
        return std::tie(kills, grazes, best_chain, hits, skim_ticks, clear_bonus, kills_bonus,
                        untouched_bonus, dug, stock_bonus, misses, bombs, burns, shards, captures,
                        bonus_phases);
    }
};

/// Holds a player's meter, and what their shards have earned.
struct WakeState {
    std::int32_t meter = 0;  ///< This builds toward WakeRules::meter.
    std::int32_t dug = 0;    ///< These pixels have yet to add up to a point of the meter.
    Ticks burn_ticks = 0;    ///< The burn lasts for this many more ticks.
    bool burn_held = false;
    std::int32_t chain_shards = 0;  ///< These raise the multiplier.
    std::int32_t rank_shards = 0;   ///< These raise the rank.

    auto fields() const { return std::tie(meter, dug, burn_ticks, burn_held, chain_shards, rank_shards); }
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
    WakeState wake;
    std::int32_t skim_fatigue = 0;
    std::int64_t last_slip = -1;  ///< This is the tick of the last hit or bomb, which spoils a capture.
    std::int32_t burns = 0, shards = 0, captures = 0;  ///< These count the whole run.

    auto fields() const {
        return std::tie(joined, ship_kind, ship, lives, bombs, power, charge, score, chain, chain_ticks,
                        extra_lives_won, continues_used, hits, deaths, bombs_used, tally, wake, skim_fatigue,
                        last_slip, burns, shards, captures);
    }
};

}  // namespace starwake::sim
