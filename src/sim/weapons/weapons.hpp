#pragma once
// This file declares the systems of weapons/, under the name of the file that holds each.

#include "tick.hpp"

namespace starwake::sim {

/// This is one weapon of one ship, with its state.
struct Muzzle {
    Slot ship;
    std::uint8_t player;
    std::uint8_t index;
    const Weapon& weapon;
    WeaponState& state;
};

// weapons/triggers.cpp
/// Gives a player's ship its first weapons, with every muzzle at home.
void arm_ship(World& world, const Content& content, Slot ship);
void fire_weapons(Tick& tick);
/// Says whether rock between the ship and a muzzle that is fixed to it stops this shot, which then strikes
/// there.
bool is_muzzle_blocked(Tick& tick, const Muzzle& muzzle, BulletId shot);

// weapons/drones.cpp
/// Brings every muzzle home and forgets the trail.
void recall_drones(World& world, const Content& content, Slot ship);
void move_muzzles(Tick& tick, Slot ship);
/// Gives the way from the ship's centre to a muzzle that is where the ship holds it, and none for a drone
/// that is away.
std::optional<Vec2> arm_of(const Tick& tick, const Muzzle& muzzle);

// weapons/shots.cpp
/// Lists the shots of earlier ticks that need more than to be moved.
void note_old_shots(Tick& tick);
/// Adds a shot. If the shots have yet to move in this tick, it moves with them.
Key spawn_shot(Tick& tick, BulletId kind, std::uint8_t player, Vec2 position, Vec2 velocity, Angle direction);
/// Gives the way to the nearest monster that a shot would hurt.
std::optional<Vec2> nearest_target(const Tick& tick, Vec2 from);
void move_shots(Tick& tick);

// weapons/shot_patterns.cpp
void begin_weapon_pattern(Tick& tick, const Muzzle& muzzle, const PatternWeapon& fires);
/// Runs the weapon's pattern for a tick if it has begun, or else stops it. Returns true if it goes on.
bool run_weapon_pattern(Tick& tick, const Muzzle& muzzle, const PatternWeapon& fires, bool may_go_on);
void steer_shots(Tick& tick);
/// Adds the shots that patterns have fired since the last call.
void spawn_pattern_shots(Tick& tick);

// weapons/beams.cpp
void apply_beams(Tick& tick);

// weapons/guards.cpp
/// Finds where shots that cancel or reflect meet bullets.
void run_guard_pass(Tick& tick);
void apply_guard_hit(Tick& tick, const Hit& hit);
void spawn_reflections(Tick& tick);

// weapons/equipment.cpp
/// Gives the ship the pickup's shields and weapons. Returns false if it has some, and none are of use.
bool equip(Tick& tick, Slot ship, const PickupDef& pickup);
/// Spends a shield on a hit, if the ship has one.
bool absorb_hit(Tick& tick, Slot ship);

}  // namespace starwake::sim
