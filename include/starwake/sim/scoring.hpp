#pragma once
// The tick, the view and the bots must agree on these facts about the wake and the score.

#include <starwake/sim/queries.hpp>

namespace starwake::sim {

inline bool has_wake(const StageDef& stage, const Rules& rules) {
    return has_grazes(stage) && rules.wake.shard;
}
inline bool charges_bombs(const StageDef& stage, const Rules& rules) {
    return has_grazes(stage) && rules.graze_charge + rules.skim_charge > 0;
}
inline bool is_burning(const Player& player) {
    return player.wake.burn_ticks > 0;
}
/// Says whether the meter holds enough to burn.
inline bool can_burn(const Player& player, const Rules& rules) {
    return player.wake.meter >= rules.wake.least;
}
/// Gives the rank that the HUD shows, from 0 to WakeRules::rank_steps.
inline std::int32_t rank_of(const Player& player, const Rules& rules) {
    return player.wake.rank_shards / rules.wake.shards_per_rank;
}
/// Gives what the highest rank among the players adds to $rank.
Fixed earned_rank(const World& world, const Rules& rules);

/// Gives what so many points are worth on the run's difficulty.
std::int64_t pay_for(const World& world, const Content& content, std::int64_t points);
/// Says whether the clock has been held for so long that nothing scores but ending the boss's phase.
inline bool is_dragged_out(const World& world, const Rules& rules) {
    return rules.bosses.paid_ticks > 0 && world.stage.held_ticks > rules.bosses.paid_ticks;
}
/// Gives the score at which the player wins their next life, if there is one left to win.
std::optional<std::int64_t> next_extra_life(const World& world, const Content& content, const Player& player);

/// Gives the points that the monster's phase began with as its bonus; 0 if it has none.
std::int32_t full_bonus(const World& world, const Content& content, const Monster& monster);
/// Gives what is left of those points now, before the multiplier and the difficulty's pay.
std::int32_t bonus_left(const World& world, const Content& content, const Monster& monster);
/// Says whether the player has flown all of the monster's phase so far, with no hit and no bomb.
inline bool can_capture(const World& world, const Player& player, const Monster& monster) {
    return player.lives > 0 && player.last_slip <= world.tick - monster.phase_ticks;
}

}  // namespace starwake::sim
