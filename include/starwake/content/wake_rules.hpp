#pragma once

#include <starwake/content/basics.hpp>

namespace starwake {

/// The numbers of the wake, and of what its shards earn.
struct WakeRules {
    PickupId shard;  ///< With none, there is no wake.
    Fixed shard_speed = 16;

    std::int32_t meter = 1000;
    std::int32_t least = 250;
    std::int32_t graze = 25;
    std::int32_t skim = 3;
    std::int32_t dig_pixels = 40;

    Ticks burn_ticks = 240;
    Ticks fade_ticks = 90;
    Fixed tail = 24;
    Fixed radius = 9;
    Fixed dig = 32;

    std::int32_t max_multiplier = 32;
    std::int32_t shards_per_step = 10;
    Fixed rank = Fixed::ratio(1, 4);
    std::int32_t rank_steps = 8;
    std::int32_t shards_per_rank = 100;
    std::int32_t death_percent = 50;
    std::int32_t bomb_percent = 25;
};

/// The numbers of a boss's phases.
struct BossRules {
    std::int32_t bonus_percent = 0;
    std::int32_t least_percent = 20;
    Ticks fall_ticks = 30 * ticks_per_second;
    Ticks paid_ticks = 0;  ///< With 0 there is no limit.
    bool holds_chain = false;
    bool leaves = false;
};

}  // namespace starwake
