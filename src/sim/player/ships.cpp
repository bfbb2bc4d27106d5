#include <starwake/sim/compat.hpp>

#include "logic/logic.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Gives where the hull would be had the walls carried it along: as clear of them as it was a tick ago.
/// Sliding back from there treats the scroll and the ship's own motion as one sweep.
Box carried(const Tick& tick, Box hull) {
    return {hull.centre + tick.scrolled(), hull.half_size};
}

Slide slide_to(const Tick& tick, Box hull, Vec2 goal) {
    return slide(hull, goal - hull.centre, tick.walls, Solid::rock_and_fence);
}

/// Rides over the pixel steps of a slope, unless that would take the hull out of its area.
Slide glide_to(const Tick& tick, Box hull, Vec2 goal, Box room) {
    const Slide glided = glide_hull(tick.world.setup, hull, goal - hull.centre, tick.walls);
    return touches(room, Box{glided.centre, {}}) ? glided : slide_to(tick, hull, goal);
}

/// When a wall would push the ship out of the area, this finds the least step to one side that lets it stay
/// in.
std::optional<Vec2> squeeze_out(const Tick& tick, Box hull, Box room, Fixed reach) {
    for (Fixed aside = 1; aside <= reach; aside += 1) {
        for (const Fixed x : {hull.centre.x - aside, hull.centre.x + aside}) {
            if (x < room.left() || x > room.right()) continue;
            const Vec2 beside = slide_to(tick, hull, {x, hull.centre.y}).centre;
            const Vec2 back = slide_to(tick, {beside, hull.half_size}, {beside.x, room.bottom()}).centre;
            if (back.y <= room.bottom()) return back;
        }
    }
    return std::nullopt;
}

void move_to_open_place(Tick& tick, Slot slot) {
    World& world = tick.world;
    const auto centre = open_place(world, tick.content, hull_of(world, tick.content, slot));
    if (centre) world.ships.set_position(slot, *centre);
}

void crush_ship(Tick& tick, Slot slot) {
    if (!hit_ship(tick, slot, Threat::wall, {}, 0)) move_to_open_place(tick, slot);
}

void report_contacts(Tick& tick, Slot slot, Vec2 centre, Sides sides) {
    for (const Side side : {Side::left, Side::right, Side::top, Side::bottom}) {
        if (!sides.has(side)) continue;
        tick.emit({.type = EventType::wall_contact,
                   .position = centre,
                   .player = tick.world.ships[slot].player,
                   .side = side});
    }
}

void move_near_carried_walls(Tick& tick, Slot slot, Vec2 wanted, Box room, Fixed speed) {
    const Box hull = hull_of(tick.world, tick.content, slot);
    if (starts_in_carried_walls(tick, hull)) return move_to_open_place(tick, slot);
    const std::optional<Slide> moved = move_among_walls(tick, hull, wanted, room, speed);
    if (!moved) return crush_ship(tick, slot);
    report_contacts(tick, slot, moved->centre, moved->sides);
    tick.world.ships.move(slot, moved->centre - hull.centre);
}

void move_ship(Tick& tick, Slot slot, Vec2 wanted) {
    Pool<Ship>& ships = tick.world.ships;
    const Box hull = hull_of(tick.world, tick.content, slot);
    const Box room = inset(tick.stage.area, hull.half_size);
    const Fixed speed = tick.content.ships[ships[slot].kind].speed;
    if (is_near_carried_walls(tick, hull, speed + length(wanted)))
        return move_near_carried_walls(tick, slot, wanted, room, speed);
    const Vec2 goal = closest_point(room, hull.centre + wanted);
    const Slide slid = glide_to(tick, carried(tick, hull), goal, room);
    report_contacts(tick, slot, closest_point(room, slid.centre), slid.sides);

    const Box ended{slid.centre, hull.half_size};
    std::optional<Vec2> centre = slid.centre;
    if (slid.sides.any() && overlaps(ended, tick.walls, Solid::rock_and_fence)) {
        centre.reset();
    } else if (slid.centre.y > room.bottom()) {
        centre = squeeze_out(tick, ended, room, speed);
    }
    if (!centre) return crush_ship(tick, slot);
    ships.move(slot, *centre - hull.centre);
}

}  // namespace

void move_ships(Tick& tick) {
    for (const Slot slot : tick.world.ships.slots()) {
        Ship& ship = tick.world.ships[slot];
        const Input input = tick.inputs[ship.player];
        tick.world.ships.set_motion(slot, {});
        if (ship.state == ShipState::wrecked) continue;
        ship.focus = std::clamp(ship.focus + (input.held(Button::focus) ? 1 : -1), 0, tick.rules.focus_ticks);
        if (tick.world.logic.moves[ship.player]) {
            fly_scripted_move(tick, slot);
            continue;
        }
        move_ship(tick, slot,
                  ship.state == ShipState::flying ? steering(tick.content.ships[ship.kind], input) : Vec2{});
    }
}

}  // namespace starwake::sim
