#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Once a stage is cleared, whatever is left flies to a ship from anywhere.
std::optional<Vec2> pull_on(const Tick& tick, Slot pickup) {
    const World& world = tick.world;
    const Box box = pickup_box(world, tick.content, pickup);
    const Fixed range = world.stage.tally_ticks > 0 ? field_height : tick.rules.magnet_range;
    std::optional<Vec2> pull;
    for (const Slot ship : world.ships.slots()) {
        const Box hull = hull_of(world, tick.content, ship);
        if (world.ships[ship].state == ShipState::wrecked || !touches(inset(hull, {-range, -range}), box))
            continue;
        const Vec2 toward = hull.centre - box.centre;
        if (!pull || length_squared(toward) < length_squared(*pull)) pull = toward;
    }
    return pull;
}

Vec2 motion_of(const Tick& tick, Slot pickup) {
    const PickupId kind = tick.world.pickups[pickup].kind;
    const Vec2 fall{0, tick.content.pickups[kind].speed};
    if (kind == tick.rules.wake.shard) return shard_flight(tick, pickup).value_or(fall);
    const std::optional<Vec2> pull = pull_on(tick, pickup);
    return pull ? polar(direction_of(*pull), tick.rules.magnet_speed) : fall;
}

/// Adds what there is room for, and says whether there was room for any.
bool top_up(std::int32_t& stock, std::int32_t gain, std::int32_t most) {
    const std::int32_t before = stock;
    stock = std::max(stock, std::min(stock + gain, most));
    return gain == 0 || stock > before;
}

}  // namespace

void move_pickups(Tick& tick) {
    Pool<Pickup>& pickups = tick.world.pickups;
    for (const Slot slot : pickups.slots()) {
        const Box box = pickup_box(tick.world, tick.content, slot);
        if (box.centre.y > 0 && has_left_field(box)) {
            pickups.remove(slot);
            continue;
        }
        ++pickups[slot].age;
        pickups.move(slot, motion_of(tick, slot));
    }
}

void take_pickup(Tick& tick, Slot pickup, Slot ship) {
    constexpr std::int32_t life_limit = 999;
    Pool<Pickup>& pickups = tick.world.pickups;
    const PickupDef& kind = tick.content.pickups[pickups[pickup].kind];
    const std::uint8_t number = tick.world.ships[ship].player;
    Player& player = tick.world.players[number];
    const std::int32_t bomb_room = tick.content.ships[player.ship_kind].bombs > 0 ? tick.rules.max_bombs : 0;

    std::int64_t points = award(tick, number, kind.score);
    if (!top_up(player.power, kind.power, tick.rules.max_power))
        points += award(tick, number, tick.rules.surplus_score);
    if (!top_up(player.bombs, kind.bombs, bomb_room)) points += award(tick, number, tick.rules.surplus_score);
    if (!equip(tick, ship, kind)) points += award(tick, number, tick.rules.surplus_score);
    top_up(player.lives, kind.lives, life_limit);
    fill_meter(tick, number, kind.wake);
    if (pickups[pickup].kind == tick.rules.wake.shard) count_shard(tick, number, pickups.position(pickup));
    tick.emit({.type = EventType::pickup_taken,
               .position = pickups.position(pickup),
               .kind = pickups[pickup].kind.index,
               .player = number,
               .value = points});
    pickups.remove(pickup);
}

void spawn_pickups(Tick& tick) {
    for (const PickupSpawn& drop : tick.scratch.pickup_spawns)
        tick.world.pickups.spawn(drop.position, {}, {.kind = drop.kind, .owner = drop.owner});
    tick.scratch.pickup_spawns.clear();
}

}  // namespace starwake::sim
