#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Both players' scores together still fit 63 bits, and a double holds one exactly.
constexpr std::int64_t score_limit = 999'999'999'999'999;
constexpr std::int32_t chain_limit = 999'999'999;

void add_score(Player& player, std::int64_t points) {
    player.score = std::min(player.score + points, score_limit);
}

/// Flying close to something holds the chain and charges the bomb.
void reward_near_miss(Tick& tick, Slot ship, std::int32_t points, std::int32_t charge) {
    const std::uint8_t number = tick.world.ships[ship].player;
    Player& player = tick.world.players[number];
    award(tick, number, points);
    hold_chain(tick, number);
    if (tick.content.ships[player.ship_kind].bombs == 0) return;
    player.charge = std::min(player.charge + charge, tick.rules.bomb_charge);
    if (player.charge < tick.rules.bomb_charge || player.bombs >= tick.rules.max_bombs) return;
    player.charge = 0;
    ++player.bombs;
    tick.emit(
        {.type = EventType::bomb_charged, .position = tick.world.ships.position(ship), .player = number});
}

/// Skimming tires twice as fast as it recovers, so that dabbing at a wall pays little more than leaning on
/// it.
bool is_fresh(Player& player, const Rules& rules, bool skimming) {
    const std::int32_t tired = 2 * rules.fresh_skim_ticks;
    player.skim_fatigue = std::clamp(player.skim_fatigue + (skimming ? 2 : -1), 0, tired + tired / 4);
    return player.skim_fatigue <= tired;
}

bool has_target(const Tick& tick) {
    const Pool<Monster>& monsters = tick.world.monsters;
    for (const Slot slot : monsters.slots()) {
        if (monsters[slot].ticks_away == 0 && is_vulnerable(tick.content, monsters[slot])) return true;
    }
    return false;
}

bool is_chain_waiting(const Tick& tick) {
    return tick.world.stage.tally_ticks > 0 || (tick.rules.chain_waits && !has_target(tick));
}

/// Lives and bombs pay once for each stage, so that they weigh the same in a run of any length.
std::int64_t stock_points(const Tick& tick, const Player& player) {
    if (!has_multiplier(tick.stage)) return 0;
    const std::int64_t in_hand = std::int64_t{player.lives} * tick.rules.life_score +
                                 std::int64_t{player.bombs} * tick.rules.bomb_score;
    return std::min(in_hand * (tick.world.stage.number + 1), score_limit / 1000);
}

void count_skim(Tick& tick, Slot slot) {
    Ship& ship = tick.world.ships[slot];
    const Fixed range = tick.rules.skim_range;
    // Only walls that are going by count, or a ship could sit beside one and score for ever.
    ship.skimming = has_grazes(tick.stage) && ship.state == ShipState::flying &&
                    tick.world.stage.scrolled > 0 &&
                    overlaps_walls(tick.world, tick.content,
                                   inset(hull_of(tick.world, tick.content, slot), {-range, -range}),
                                   Solid::rock_and_fence);
    ship.skimming &= is_fresh(tick.player_of(slot), tick.rules, ship.skimming);
    if (!ship.skimming) return;
    fill_meter(tick, ship.player, tick.rules.wake.skim);
    ++tick.player_of(slot).tally.skim_ticks;
    reward_near_miss(tick, slot, tick.rules.skim_score, tick.rules.skim_charge);
}

void grant_extra_life(Tick& tick, Slot ship) {
    Player& player = tick.player_of(ship);
    const std::optional<std::int64_t> next = next_extra_life(tick.world, tick.content, player);
    if (!next || player.lives == 0 || player.score < *next) return;
    ++player.extra_lives_won;
    ++player.lives;
    tick.emit({EventType::extra_life, tick.world.ships.position(ship), 0, tick.world.ships[ship].player});
}

}  // namespace

std::int64_t award(Tick& tick, std::uint8_t number, std::int32_t points) {
    Player& player = tick.world.players[number];
    if (has_multiplier(tick.stage) && is_dragged_out(tick.world, tick.rules)) return 0;
    const std::int64_t gain =
        pay_for(tick.world, tick.content, std::int64_t{points} * multiplier(player, tick.rules));
    add_score(player, gain);
    return gain;
}

void count_kill(Tick& tick, std::uint8_t number, Vec2 position, bool whole_monster) {
    Player& player = tick.world.players[number];
    if (whole_monster) ++player.tally.kills;
    if (!has_multiplier(tick.stage)) return;
    const std::int32_t before = multiplier(player, tick.rules);
    player.chain = std::min(player.chain + 1, chain_limit);
    player.chain_ticks = tick.rules.chain_ticks;
    player.tally.best_chain = std::max(player.tally.best_chain, player.chain);
    const std::int32_t after = multiplier(player, tick.rules);
    if (after > before)
        tick.emit({.type = EventType::chain_raised, .position = position, .player = number, .value = after});
}

void count_grazes(Tick& tick) {
    World& world = tick.world;
    for (const Slot ship : world.ships.slots()) {
        if (!has_grazes(tick.stage) || !can_be_hit(tick, ship)) continue;
        const Fixed range = core_of(world, tick.content, ship).radius + tick.rules.graze_range;
        for (const Slot bullet : tick.bullet_candidates.near_ship) {
            if (!world.bullets.alive(bullet) || world.bullets[bullet].grazed) continue;
            if (!passed_within(tick, bullet, ship, range)) continue;
            world.bullets[bullet].grazed = true;
            ++tick.player_of(ship).tally.grazes;
            reward_near_miss(tick, ship, tick.rules.graze_score, tick.rules.graze_charge);
            fill_meter(tick, world.ships[ship].player, tick.rules.wake.graze);
            tick.emit({EventType::grazed, world.bullets.position(bullet), world.bullets[bullet].kind.index,
                       world.ships[ship].player});
        }
    }
}

void hold_chain(Tick& tick, std::uint8_t number) {
    Player& player = tick.world.players[number];
    if (player.chain > 0) player.chain_ticks = tick.rules.chain_ticks;
}

void break_chain(Tick& tick, std::uint8_t number) {
    Player& player = tick.world.players[number];
    const std::int32_t lost = multiplier(player, tick.rules);
    if (lost > 1) tick.emit({.type = EventType::chain_lost, .player = number, .value = lost});
    player.chain = 0;
    player.chain_ticks = 0;
    player.wake.chain_shards = 0;
}

void advance_scores(Tick& tick) {
    for (const Slot ship : tick.world.ships.slots()) {
        Player& player = tick.player_of(ship);
        if (player.chain > 0 && !is_chain_waiting(tick) && player.chain_ticks-- == 0) {
            break_chain(tick, tick.world.ships[ship].player);
        }
        count_skim(tick, ship);
        grant_extra_life(tick, ship);
    }
}

void award_tally(Tick& tick, bool ends_run) {
    const std::int64_t bonus = pay_for(tick.world, tick.content, tick.stage.bonus);
    for (Player& player : tick.world.players) {
        if (player.lives == 0) continue;
        Tally& tally = player.tally;
        tally.clear_bonus = bonus;
        tally.kills_bonus =
            bonus * tick.rules.kills_percent / 100 * kill_percent(tally, tick.world.stage.targets) / 100;
        tally.untouched_bonus = tally.hits == 0 ? bonus * tick.rules.untouched_percent / 100 : 0;
        if (ends_run) tally.stock_bonus = pay_for(tick.world, tick.content, stock_points(tick, player));
        add_score(player, tally.clear_bonus + tally.kills_bonus + tally.untouched_bonus + tally.stock_bonus);
    }
}

}  // namespace starwake::sim
