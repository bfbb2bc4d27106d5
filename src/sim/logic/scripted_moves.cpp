#include "logic.hpp"

namespace starwake::sim {
namespace {

/// An eased move is at most twice as fast as this in its middle, which is the limit on every speed.
constexpr int fastest_mean_speed = speed_limit / 2;
/// A ship that is handed back has this long to get its bearings.
constexpr Ticks handover_ticks = ticks_per_second / 2;

/// Two ships fly side by side.
Vec2 station_of(const Tick& tick, Slot slot, Vec2 point) {
    const World& world = tick.world;
    if (world.ships.size() == 1) return point;
    return point +
           flipped({hull_of(world, tick.content, slot).half_size.x * 2, 0}, world.ships[slot].player == 0);
}

bool is_in_area(const Tick& tick, Vec2 point) {
    return touches(tick.stage.area, Box{point, {}});
}

/// The move goes on for as long as there is no open place.
bool hand_over(Tick& tick, Slot slot) {
    World& world = tick.world;
    const auto centre = open_place(world, tick.content, hull_of(world, tick.content, slot));
    if (!centre) return false;
    Ship& ship = world.ships[slot];
    world.ships.set_position(slot, *centre);
    ship.safety = std::max(ship.safety, handover_ticks);
    world.logic.moves[ship.player].reset();
    return true;
}

}  // namespace

void begin_scripted_moves(Tick& tick, const Actions& actions) {
    Pool<Ship>& ships = tick.world.ships;
    for (const Slot slot : ships.slots()) {
        Ship& ship = ships[slot];
        if (ship.state == ShipState::wrecked) continue;
        ship.state = ShipState::flying;
        const Vec2 goal = actions.fly_to.value_or(tick.stage.start);
        const Vec2 from = actions.fly_from ? station_of(tick, slot, *actions.fly_from) : ships.position(slot);
        const Vec2 beside = station_of(tick, slot, goal);
        const bool returns = is_in_area(tick, goal);
        const Vec2 to = returns ? closest_point(tick.stage.area, beside) : beside;
        const Ticks ticks = std::max(actions.fly_ticks, length(to - from).ceil() / fastest_mean_speed + 1);
        tick.world.logic.moves[ship.player] = {
            from, to, 0, ticks, actions.fly_ease, returns && actions.fly_from};
        ships.set_position(slot, from);
        ships.set_motion(slot, {});
    }
}

void fly_scripted_move(Tick& tick, Slot slot) {
    Pool<Ship>& ships = tick.world.ships;
    const Ship& ship = ships[slot];
    ScriptedMove& move = *tick.world.logic.moves[ship.player];
    const Box hull = hull_of(tick.world, tick.content, slot);
    const bool steers = steering(tick.content.ships[ship.kind], tick.inputs[ship.player]) != Vec2{};
    const bool cut_short =
        move.is_launch && steers && touches(inset(tick.stage.area, hull.half_size), Box{hull.centre, {}});
    if ((cut_short || (move.elapsed == move.ticks && is_in_area(tick, move.to))) && hand_over(tick, slot))
        return;
    move.elapsed = std::min(move.elapsed + 1, move.ticks);
    const Fixed share = eased(move.ease, Fixed::ratio(move.elapsed, move.ticks));
    ships.move(slot, move.from + (move.to - move.from) * share - hull.centre);
}

}  // namespace starwake::sim
