// The meter, the burn that spends it, and the shards that it makes.

#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Counts of shards stop here, far above what a run makes.
constexpr std::int32_t shard_limit = 999'999'999;

void emit_at_ship(Tick& tick, EventType type, std::uint8_t number, std::int64_t value = 0) {
    const Vec2 position = tick.world.ships.position(tick.world.players[number].ship.slot);
    tick.emit({.type = type, .position = position, .player = number, .value = value});
}

void start_burn(Tick& tick, std::uint8_t number) {
    const WakeRules& rules = tick.rules.wake;
    Player& player = tick.world.players[number];
    const std::int64_t ticks =
        std::int64_t{std::exchange(player.wake.meter, 0)} * rules.burn_ticks / rules.meter;
    player.wake.burn_ticks = std::max(static_cast<Ticks>(ticks), 1);
    ++player.burns;
    ++player.tally.burns;
    emit_at_ship(tick, EventType::burn_started, number, player.wake.burn_ticks);
}

void advance_burn(Tick& tick, Slot slot) {
    const Ship& ship = tick.world.ships[slot];
    Player& player = tick.player_of(slot);
    WakeState& wake = player.wake;
    const bool able = ship.state != ShipState::wrecked && tick.world.stage.tally_ticks == 0;
    if (is_burning(player)) {
        wake.burn_ticks = able ? wake.burn_ticks - 1 : 0;
        if (!is_burning(player)) emit_at_ship(tick, EventType::burn_ended, ship.player);
    }
    const Input input = tick.inputs[ship.player];
    const bool pressed = input.held(Button::burn) && !wake.burn_held;
    const bool assisted = input.held(Button::auto_burn) && wake.meter == tick.rules.wake.meter;
    wake.burn_held = input.held(Button::burn);
    if (able && (pressed || assisted) && can_burn(player, tick.rules)) start_burn(tick, ship.player);
}

void lay_link(Tick& tick, Slot slot) {
    const Pool<Ship>& ships = tick.world.ships;
    const Vec2 tail{0, tick.rules.wake.tail};
    tick.world.wake.push_back({ships.origin(slot) + tail, ships.position(slot) + tail, ships[slot].player});
    const WakeLink& link = tick.world.wake.back();
    if (tick.rules.wake.dig > 0)
        tick.scratch.digs.push_back({Capsule{link.from, link.to, tick.rules.wake.dig}, ships.key(slot)});
}

void count_up(std::int32_t& count, std::int32_t most) {
    count = std::min(count + 1, most);
}

}  // namespace

void fill_meter(Tick& tick, std::uint8_t number, std::int64_t gain) {
    Player& player = tick.world.players[number];
    if (!has_wake(tick.stage, tick.rules) || is_burning(player)) return;
    const bool was_ready = can_burn(player, tick.rules);
    player.wake.meter =
        static_cast<std::int32_t>(std::min<std::int64_t>(player.wake.meter + gain, tick.rules.wake.meter));
    if (!was_ready && can_burn(player, tick.rules)) emit_at_ship(tick, EventType::wake_ready, number);
}

void count_dug(Tick& tick, std::uint8_t number, std::int64_t pixels) {
    WakeState& wake = tick.world.players[number].wake;
    const std::int64_t dug = wake.dug + pixels;
    wake.dug = static_cast<std::int32_t>(dug % tick.rules.wake.dig_pixels);
    fill_meter(tick, number, dug / tick.rules.wake.dig_pixels);
}

void lay_wakes(Tick& tick) {
    if (!has_wake(tick.stage, tick.rules)) return;
    for (WakeLink& link : tick.world.wake) ++link.age;
    std::erase_if(tick.world.wake,
                  [&](const WakeLink& link) { return link.age >= tick.rules.wake.fade_ticks; });
    for (const Slot ship : tick.world.ships.slots()) {
        advance_burn(tick, ship);
        if (is_burning(tick.player_of(ship))) lay_link(tick, ship);
    }
}

void burn_bullet(Tick& tick, Slot bullet, Vec2 position, std::uint8_t number) {
    tick.emit({EventType::bullet_burnt, position, tick.world.bullets[bullet].kind.index, number});
    tick.world.bullets.remove(bullet);
    if (!is_dragged_out(tick.world, tick.rules))
        tick.scratch.pickup_spawns.push_back({tick.rules.wake.shard, position, number});
}

std::optional<Vec2> shard_flight(const Tick& tick, Slot slot) {
    // A shard hangs for a moment where its bullet was, so that a burn leaves a glitter to be seen.
    constexpr Ticks ticks_to_full_speed = 40;
    const World& world = tick.world;
    const Pickup& shard = world.pickups[slot];
    const Vec2 position = world.pickups.position(slot);
    const Slot own = world.players[shard.owner.value_or(0)].ship.slot;
    if (shard.owner && world.ships[own].state == ShipState::wrecked) return std::nullopt;
    const Vec2 way =
        (shard.owner ? world.ships.position(own) : nearest_ship(world, tick.content, position)) - position;
    const Ticks age = std::min(shard.age, ticks_to_full_speed);
    return polar(direction_of(way),
                 scaled(tick.rules.wake.shard_speed, age * age, ticks_to_full_speed * ticks_to_full_speed));
}

void count_shard(Tick& tick, std::uint8_t number, Vec2 position) {
    if (!has_wake(tick.stage, tick.rules)) return;
    const WakeRules& rules = tick.rules.wake;
    Player& player = tick.world.players[number];
    const std::int32_t old_multiplier = multiplier(player, tick.rules),
                       old_rank = rank_of(player, tick.rules);
    count_up(player.shards, shard_limit);
    count_up(player.tally.shards, shard_limit);
    // No shards are banked beyond the top, so that a loss is always felt.
    count_up(player.wake.chain_shards,
             std::max(rules.max_multiplier - tick.rules.max_multiplier, 0) * rules.shards_per_step);
    count_up(player.wake.rank_shards, rules.rank_steps * rules.shards_per_rank);
    player.chain = std::max(player.chain, 1);
    hold_chain(tick, number);
    if (const std::int32_t now = multiplier(player, tick.rules); now > old_multiplier)
        tick.emit({.type = EventType::chain_raised, .position = position, .player = number, .value = now});
    if (const std::int32_t now = rank_of(player, tick.rules); now > old_rank)
        emit_at_ship(tick, EventType::rank_raised, number, now);
}

void lose_shards(Player& player, std::int32_t percent) {
    for (std::int32_t* shards : {&player.wake.chain_shards, &player.wake.rank_shards})
        *shards = *shards * (100 - percent) / 100;
}

}  // namespace starwake::sim
