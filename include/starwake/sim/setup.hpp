#pragma once

#include <array>
#include <optional>
#include <tuple>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/sim/input.hpp>

namespace starwake::sim {

/// Releases 1.0.0 to 1.1.1 had these rules.
inline constexpr std::int32_t first_rules_version = 1;
/// Every new run has this version. A fix that can change a run raises it, and adds a function to compat.hpp.
inline constexpr std::int32_t newest_rules_version = 2;

/// Holds what is chosen before a run. With the content and the inputs, it decides everything that happens.
struct Setup {
    std::vector<StageId> stages;  ///< The run plays these in order, and needs at least one.
    /// An unset ship becomes the first stage's, or else the campaign's first.
    std::array<ShipId, player_limit> ships;
    std::int32_t players = 1;  ///< This many start, and a second player may join later.
    Difficulty difficulty = Difficulty::normal;
    std::uint64_t seed = 1;
    bool invulnerable = false;  ///< Hostile things pass through, but Player::hits still counts them.

    // Practice sets the next four members.
    Ticks start_clock = 0;         ///< The first stage starts here, without the waves that came before.
    std::int32_t start_phase = 0;  ///< The first boss or mid-boss to arrive starts in this phase, from 0.
    std::optional<std::int32_t> power;
    std::optional<std::int32_t> lives;

    std::int32_t rules_version = newest_rules_version;  ///< Only a stored run has an older one.

    auto fields() const {
        return std::tie(stages, ships, players, difficulty, seed, invulnerable, start_clock, start_phase,
                        power, lives, rules_version);
    }
};

}  // namespace starwake::sim
