#pragma once

#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/content/logic.hpp>
#include <starwake/content/wake_rules.hpp>

namespace starwake {

/// The numbers that hold on every stage. A stored replay relies on the default of any key that its files
/// leave out, so a default never changes.
struct Rules {
    ByDifficulty<Fixed> rank{0, Fixed::ratio(1, 2), 1};
    BulletId bullet;
    std::vector<VariableDef> variables;
    ByDifficulty<std::int32_t> pay_percent{100};

    ByDifficulty<std::int32_t> spare_lives{0};
    std::vector<std::int32_t> extra_life_scores;  ///< They are in rising order.
    std::int32_t continues = 3;
    Ticks rescue_ticks = 8;
    Ticks respawn_ticks = 45;
    Ticks safety = 180;
    std::int32_t max_shields = 3;
    Ticks shield_safety = 60;

    std::int32_t max_power = 5;
    std::int32_t death_cost = 1;
    std::int32_t max_bombs = 6;
    std::int32_t surplus_score = 1000;
    Ticks focus_ticks = 6;
    Fixed magnet_range = 32;
    Fixed magnet_speed = 9;

    std::int32_t max_multiplier = 8;
    std::int32_t kills_per_step = 6;
    Ticks chain_ticks = 120;
    Fixed graze_range = 20;
    Fixed skim_range = 8;
    std::int32_t graze_score = 20;
    std::int32_t skim_score = 1;
    std::int32_t cancel_score = 10;
    std::int32_t graze_charge = 8;
    std::int32_t skim_charge = 1;
    std::int32_t bomb_charge = 1000;
    Ticks fresh_skim_ticks = 0;  ///< With 0, skimming never tires.
    bool chain_waits = false;

    Ticks tally_ticks = 330;
    std::int32_t untouched_percent = 100;
    std::int32_t kills_percent = 100;
    std::int32_t life_score = 0;
    std::int32_t bomb_score = 0;

    WakeRules wake;
    BossRules bosses;
};

}  // namespace starwake
