#pragma once

#include <array>
#include <optional>
#include <tuple>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/sim/input.hpp>

namespace starwake::sim {

/// The rules of releases 1.0.0 to 1.1.1.
inline constexpr std::int32_t first_rules_version = 1;
/// Every new run has this version. A fix that can change a run raises it, and adds a function to compat.hpp.
inline constexpr std::int32_t newest_rules_version = 2;

/// What is chosen before a run. With the content and the inputs, it decides everything that happens.
struct Setup {
    std::vector<StageId> stages;  ///< in order; not empty
    std::array<ShipId, player_limit>
        ships;                 ///< none takes the first stage's ship, or else the campaign's first
    std::int32_t players = 1;  ///< at the start; the second may join later
    Difficulty difficulty = Difficulty::normal;
    std::uint64_t seed = 1;
    bool invulnerable = false;  ///< hostile things pass through; Player::hits still counts them

    // Practice.
    Ticks start_clock = 0;         ///< the first stage starts here, without the waves that came before
    std::int32_t start_phase = 0;  ///< of the first boss or mid-boss to arrive, from 0
    std::optional<std::int32_t> power;
    std::optional<std::int32_t> lives;

    std::int32_t rules_version = newest_rules_version;  ///< Only a stored run has an older one.

    auto fields() const {
        return std::tie(stages, ships, players, difficulty, seed, invulnerable, start_clock, start_phase,
                        power, lives, rules_version);
    }
};

}  // namespace starwake::sim
