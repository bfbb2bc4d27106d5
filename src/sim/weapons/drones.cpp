// Places each muzzle: where the ship holds it, on the ship's trail, where it was left, or on rock.

#include <starwake/sim/terrain.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// A drone flies this much faster than its ship, in px a tick.
constexpr Fixed drone_speed = 10;
/// A clinging drone follows a surface that moves sideways by up to this much in a tick.
constexpr Fixed grip = 12;

Vec2 step_toward(Vec2 from, Vec2 to, Fixed speed) {
    const Vec2 way = to - from;
    if (length_squared(way) <= length_squared({speed, 0})) return to;
    return from + scaled(way, speed.raw(), length(way).raw());
}

bool is_on_the_left(const Weapon& weapon) {
    return weapon.offset.x == 0 ? weapon.mirrored : weapon.offset.x < 0;
}

/// Gives where a drone comes to rest on rock if it flies `range` from `from` toward its own side of the ship.
std::optional<Vec2> find_perch(const Tick& tick, const Weapon& weapon, Vec2 from, Fixed range) {
    Vec2 half = scaled(weapon.drone_size, 1, 2);
    // Its shots must start clear of the rock.
    if (const ShotWeapon* fires = weapon.shots()) {
        const Vec2 shot = scaled(tick.content.bullets[fires->shot].size, 1, 2);
        half = {std::max(half.x, shot.x), std::max(half.y, shot.y)};
    }
    if (overlaps_walls(tick.world, tick.content, {from, half}, Solid::rock)) return std::nullopt;
    const auto rock = cast_at_walls(tick.world, tick.content, {from, half},
                                    flipped({range, 0}, is_on_the_left(weapon)), Solid::rock);
    if (!rock || !touches(field_box, Box{from + rock->travel, {}})) return std::nullopt;
    return from + rock->travel;
}

void update_cling(const Tick& tick, const Weapon& weapon, WeaponState& state, Vec2 ship,
                  std::optional<Vec2> home) {
    std::optional<Vec2> perch;
    Fixed leash = weapon.flight.leash;
    if (state.clinging) {
        const Vec2 back = flipped({-grip, 0}, is_on_the_left(weapon));
        perch = find_perch(tick, weapon, state.perch + tick.scrolled() + back, 2 * grip);
    } else if (home) {
        // Its home may be inside the rock that the ship is skimming, so it looks from where the ship was.
        const Fixed reach = abs(weapon.offset.x);
        perch = find_perch(tick, weapon, *home - Vec2{weapon.offset.x, 0}, reach + weapon.flight.cling);
        // With some slack, it does not take hold and let go by turns.
        leash = scaled(leash, 7, 8);
    }
    state.clinging = perch && length_squared(*perch - ship) <= length_squared({leash, 0});
    if (state.clinging) state.perch = *perch;
}

Vec2 fly_drone(const Tick& tick, Slot slot, const Weapon& weapon, WeaponState& state) {
    const Ship& ship = tick.world.ships[slot];
    const Armament& armament = tick.world.arms.of_player[ship.player];
    const DroneMoves moves = ship.focus > 0 ? weapon.flight.focus_moves : weapon.flight.moves;
    const std::size_t steps = armament.trail.size();
    Vec2 home = muzzle_of(weapon, ship, tick.rules);
    home += moves == DroneMoves::trail
                ? armament.trail[(armament.newest + steps - weapon.flight.trail) % steps]
                : armament.centre;
    // A drone that is not in use stays with the ship, so that it does not appear from far away.
    if (!is_armed(weapon, ship, tick.world.players[ship.player])) {
        state.clinging = false;
        return home;
    }
    const bool holds = moves == DroneMoves::hold;
    if (weapon.flight.cling > 0)
        update_cling(tick, weapon, state, armament.centre, holds ? std::nullopt : std::optional{home});
    const Vec2 goal = state.clinging ? state.perch : holds ? state.muzzle : home;
    return step_toward(state.muzzle, goal,
                       drone_speed + length(tick.world.ships.motion(slot)) + tick.scrolled().y);
}

}  // namespace

void recall_drones(World& world, const Content& content, Slot slot) {
    const Ship& ship = world.ships[slot];
    Armament& armament = world.arms.of_player[ship.player];
    armament.centre = world.ships.origin(slot);
    std::ranges::fill(armament.trail, armament.centre);
    for (std::size_t i = 0; i < armament.weapons.size(); ++i) {
        WeaponState& state = armament.weapons[i];
        state.muzzle = armament.centre + muzzle_of(content.ships[ship.kind].weapons[i], ship, content.rules);
        state.clinging = false;
    }
}

void move_muzzles(Tick& tick, Slot slot) {
    const Pool<Ship>& ships = tick.world.ships;
    const Ship& ship = ships[slot];
    Armament& armament = tick.world.arms.of_player[ship.player];
    // A ship that did not fly here has been put here, at a stage's start or after a death.
    if (armament.centre != ships.origin(slot) || ship.state == ShipState::wrecked)
        recall_drones(tick.world, tick.content, slot);
    armament.centre = ships.position(slot);
    if (!armament.trail.empty() && ships.motion(slot) != Vec2{}) {
        armament.newest = static_cast<std::uint32_t>((armament.newest + 1) % armament.trail.size());
        armament.trail[armament.newest] = armament.centre;
    }
    const std::vector<Weapon>& weapons = tick.content.ships[ship.kind].weapons;
    for (std::size_t i = 0; i < armament.weapons.size(); ++i) {
        WeaponState& state = armament.weapons[i];
        const Vec2 muzzle = weapons[i].flight.is_loose()
                                ? fly_drone(tick, slot, weapons[i], state)
                                : armament.centre + muzzle_of(weapons[i], ship, tick.rules);
        state.motion = muzzle - state.muzzle;
        state.muzzle = muzzle;
    }
}

std::optional<Vec2> arm_of(const Tick& tick, const Muzzle& muzzle) {
    const Vec2 arm = muzzle.state.muzzle - tick.world.ships.position(muzzle.ship);
    const bool at_home = !muzzle.weapon.flight.is_loose() ||
                         arm == muzzle_of(muzzle.weapon, tick.world.ships[muzzle.ship], tick.rules);
    return at_home ? std::optional{arm} : std::nullopt;
}

}  // namespace starwake::sim
