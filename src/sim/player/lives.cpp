#include "systems.hpp"

namespace starwake::sim {
namespace {

/// An invulnerable ship counts at most one hit in this long, however many things pass through it.
constexpr Ticks counted_hit_ticks = ticks_per_second;

void enter(Ship& ship, ShipState state) {
    ship.state = state;
    ship.state_ticks = 0;
}

void reset_stock(World& world, const Content& content, Player& player) {
    const ShipDef& kind = content.ships[player.ship_kind];
    const StageDef& stage = stage_of(world, content);
    const StageDef& first = content.stages[world.setup.stages.front()];
    const std::int32_t spare = has_extra_lives(stage) ? content.rules.spare_lives[world.setup.difficulty] : 0;
    player.lives = world.setup.lives.value_or(first.lives.value_or(kind.lives + spare));
    player.bombs = first.bombs.value_or(kind.bombs);
    player.power = std::clamp(world.setup.power.value_or(stage.power), player.power, content.rules.max_power);
}

void destroy(Tick& tick, Slot slot) {
    Ship& ship = tick.world.ships[slot];
    Player& player = tick.player_of(slot);
    enter(ship, ShipState::wrecked);
    ++player.deaths;
    ++player.tally.misses;
    --player.lives;
    player.power = std::max(player.power - tick.rules.death_cost, 1);
    break_chain(tick, ship.player);
    lose_shards(player, tick.rules.wake.death_percent);
    tick.emit({EventType::ship_destroyed, tick.world.ships.position(slot), ship.kind.index, ship.player});
}

void respawn(Tick& tick, Slot slot) {
    if (!place_at_start(tick.world, tick.content, slot)) {
        // Soft rock may have filled the field, so room is dug for the next try.
        const Vec2 half_size = hull_of(tick.world, tick.content, slot).half_size;
        tick.scratch.digs.push_back({Circle{tick.stage.start, std::min(length(half_size) * 3, Fixed{320})}});
        return;
    }
    Ship& ship = tick.world.ships[slot];
    Player& player = tick.player_of(slot);
    enter(ship, ShipState::flying);
    ship.safety = tick.rules.safety;
    player.bombs = std::max(player.bombs, tick.content.ships[ship.kind].bombs);
    tick.emit({EventType::ship_respawned, tick.world.ships.position(slot), ship.kind.index, ship.player});
}

void wait_to_come_in(const Tick& tick, Ship& ship) {
    ship.state = ShipState::wrecked;
    ship.state_ticks = tick.rules.respawn_ticks;
}

/// Joins or continues. The ship then comes in as it does after a death.
void start_playing(Tick& tick, std::uint8_t number) {
    Player& player = tick.world.players[number];
    tick.emit({.type = player.joined ? EventType::continued : EventType::joined, .player = number});
    if (player.joined) {
        ++player.continues_used;
        player.score = 0;
        reset_stock(tick.world, tick.content, player);
    } else {
        join(tick.world, tick.content, number);
    }
    player.last_slip = tick.world.tick;
    wait_to_come_in(tick, tick.world.ships[player.ship.slot]);
    if (tick.world.outcome == Outcome::game_over) cancel_bullets(tick, std::nullopt);
    tick.world.outcome = Outcome::running;
}

}  // namespace

void join(World& world, const Content& content, int number) {
    const StageDef& stage = stage_of(world, content);
    Player& player = world.players[number];
    player.joined = true;
    player.ship_kind = world.setup.ships[number];
    player.ship = world.ships.spawn(stage.start, {}, {player.ship_kind, static_cast<std::uint8_t>(number)});
    arm_ship(world, content, player.ship.slot);
    reset_stock(world, content, player);
}

bool place_at_start(World& world, const Content& content, Slot ship) {
    const StageDef& stage = stage_of(world, content);
    Box hull{stage.start, hull_of(world, content, ship).half_size};
    if (world.ships.size() > 1)
        hull.centre += flipped({hull.half_size.x * 2, 0}, world.ships[ship].player == 0);
    const std::optional<Vec2> centre = open_place(world, content, hull);
    if (!centre) return false;
    world.ships.set_position(ship, *centre);
    world.ships.set_motion(ship, {});
    recall_drones(world, content, ship);
    return true;
}

void admit_players(Tick& tick) {
    for (std::uint8_t number = 0; number < player_limit; ++number) {
        if (tick.inputs[number].held(Button::start) && can_start(tick.world, tick.content, number)) {
            start_playing(tick, number);
        }
    }
}

bool can_be_hit(const Tick& tick, Slot slot) {
    const Ship& ship = tick.world.ships[slot];
    return ship.state == ShipState::flying && ship.safety == 0 && ship.bomb_ticks == 0 &&
           tick.world.stage.tally_ticks == 0 && !is_sheltered(tick.world, ship.player);
}

bool hit_ship(Tick& tick, Slot slot, Threat threat, Key subject, std::uint16_t kind) {
    if (!can_be_hit(tick, slot)) return false;
    Ship& ship = tick.world.ships[slot];
    Player& player = tick.player_of(slot);
    ++player.hits;
    ++player.tally.hits;
    player.last_slip = tick.world.tick;
    const bool ghostly = tick.world.setup.invulnerable || tick.inputs[ship.player].held(Button::ghost);
    // A wall is not stopped by a shield, so a pinned ship is put somewhere free.
    if (!ghostly && absorb_hit(tick, slot)) return threat != Threat::wall;
    tick.emit({.type = EventType::ship_hit,
               .position = tick.world.ships.position(slot),
               .kind = kind,
               .player = ship.player,
               .value = static_cast<int>(threat),
               .subject = subject});
    if (ghostly) {
        ship.safety = counted_hit_ticks;
        return false;
    }
    enter(ship, ShipState::hit);
    if (player.bombs == 0 || threat == Threat::wall) destroy(tick, slot);
    return true;
}

void advance_lives(Tick& tick) {
    for (const Slot slot : tick.world.ships.slots()) {
        Ship& ship = tick.world.ships[slot];
        ++ship.state_ticks;
        ship.safety = std::max(ship.safety - 1, 0);
        if (ship.state == ShipState::hit && ship.state_ticks >= tick.rules.rescue_ticks) destroy(tick, slot);
        // Going away is no escape from a hit that has already landed.
        const bool away = tick.inputs[ship.player].held(Button::away);
        if (away && ship.state == ShipState::flying) {
            wait_to_come_in(tick, ship);
            continue;
        }
        if (ship.state != ShipState::wrecked || tick.player_of(slot).lives == 0) continue;
        // The bullets stay for the tick of the hit, so that the picture of it still shows the cause.
        if (ship.state_ticks == 1) cancel_bullets(tick, std::nullopt);
        if (ship.state_ticks >= tick.rules.respawn_ticks && !away) respawn(tick, slot);
    }
}

}  // namespace starwake::sim
