#pragma once

#include <string>
#include <vector>

#include <starwake/content/basics.hpp>

namespace starwake {

/// rules.toml: the numbers that hold on every stage. A stored replay relies on the default of any key that
/// its files leave out, so a default never changes.
struct Rules {
    ByDifficulty<Fixed> rank{0, Fixed::ratio(1, 2), 1};  ///< patterns' $rank
    BulletId bullet;  ///< for patterns and guns that name none; "orb" by default

    // `[lives]`
    ByDifficulty<std::int32_t> spare_lives{0};    ///< `spare`: beyond the ship's own
    std::vector<std::int32_t> extra_life_scores;  ///< `extra_at`, rising
    std::int32_t continues = 3;
    Ticks rescue_ticks = 8;  ///< a bomb this soon after a hit saves the ship
    Ticks respawn_ticks = 45;
    Ticks safety = 180;

    // `[power]`
    std::int32_t max_power = 5;         ///< `most`
    std::int32_t death_cost = 1;        ///< levels
    std::int32_t max_bombs = 6;         ///< `most_bombs`
    std::int32_t surplus_score = 1000;  ///< for a pickup whose power or bomb the ship has no room for
    Ticks focus_ticks = 6;              ///< for weapons to swing between their two places
    Fixed magnet_range = 32;            ///< from the hull
    Fixed magnet_speed = 9;

    // `[chain]`
    std::int32_t max_multiplier = 8;  ///< `most`
    std::int32_t kills_per_step = 6;
    Ticks chain_ticks = 120;  ///< `seconds`
    Fixed graze_range = 20;   ///< from the core's edge
    Fixed skim_range = 8;     ///< from the hull
    std::int32_t graze_score = 20;
    std::int32_t skim_score = 1;     ///< each tick
    std::int32_t cancel_score = 10;  ///< for each bullet left when a boss's phase is beaten
    std::int32_t graze_charge = 8;
    std::int32_t skim_charge = 1;     ///< each tick
    std::int32_t bomb_charge = 1000;  ///< makes a bomb

    // `[tally]`
    Ticks tally_ticks = 330;               ///< `seconds` between two stages
    std::int32_t untouched_percent = 100;  ///< of the stage's bonus, for never being hit
    std::int32_t kills_percent = 100;      ///< of the stage's bonus, times the share of monsters shot down
};

/// campaign.toml: what the title screen offers.
struct Campaign {
    std::vector<StageId> stages;  ///< Arcade, in order; not empty
    std::vector<ShipId> ships;    ///< to choose from; not empty, and the first is the default
    StageId classic;
    StageId endless;
    std::vector<std::string> ending;   ///< paragraphs shown after the last stage
    std::vector<std::string> credits;  ///< lines; one that starts with "# " is a heading
};

}  // namespace starwake
