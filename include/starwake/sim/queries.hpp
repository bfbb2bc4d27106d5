#pragma once
// The systems, the view and the bots must agree on these facts about a world.

#include <optional>

#include <starwake/content/content.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::sim {

inline constexpr Box field_box{{field_width / 2, field_height / 2}, {field_width / 2, field_height / 2}};

const StageDef& stage_of(const World& world, const Content& content);

// The stage key `chain` turns on all the rules that Classic lacks. Only these functions read it.

/// Says whether kills build a chain, which multiplies the score.
inline bool has_multiplier(const StageDef& stage) {
    return stage.chain;
}
/// Says whether grazing bullets and skimming walls score, and charge the bomb.
inline bool has_grazes(const StageDef& stage) {
    return stage.chain;
}
/// Says whether the difficulty adds spare lives, and a score earns more.
inline bool has_extra_lives(const StageDef& stage) {
    return stage.chain;
}
/// Says whether a player who has lost the last life may continue.
inline bool has_continues(const StageDef& stage) {
    return stage.chain;
}
/// Says whether the HUD shows the ship's power.
inline bool shows_power(const StageDef& stage) {
    return stage.chain;
}

/// Gives the share of the stage's targets that a player has shot down, from 0 to 100.
std::int64_t kill_percent(const Tally& tally, std::int32_t targets);
/// Adds up the scores of all players.
std::int64_t total_score(const World& world);
std::int32_t multiplier(const Player& player, const Rules& rules);
/// Says whether Button::start would bring this player in, or back.
bool can_start(const World& world, const Content& content, int player);

Box hull_of(const World& world, const Content& content, Slot ship);
Circle core_of(const World& world, const Content& content, Slot ship);
/// Gives how far the input moves a ship in one tick where nothing is in its way.
Vec2 steering(const ShipDef& ship, Input input);
/// Gives the muzzle's offset from the ship's centre, or from its place on the trail. WeaponState says where
/// it is.
Vec2 muzzle_of(const Weapon& weapon, const Ship& ship, const Rules& rules);
/// These facts about a ship decide which of its weapons are in use.
struct WeaponMode {
    std::int32_t power = 1;
    bool focused = false;
    bool bombing = false;
    WeaponSet set = WeaponSet::none;
};
WeaponMode mode_of(const Ship& ship, const Player& player);
/// Says whether the weapon is in use, whatever the fire button is doing.
bool is_armed(const Weapon& weapon, WeaponMode mode);
bool is_armed(const Weapon& weapon, const Ship& ship, const Player& player);
/// A bomb has a wave and a beam only while Ship::bomb_ticks is above 0.
Circle bomb_wave(const Ship& ship, const ShipDef& kind);
Box bomb_beam(Vec2 ship_position, const ShipDef& kind);

/// Gives the centre of the nearest ship that is not wrecked; with none, the stage's start.
Vec2 nearest_ship(const World& world, const Content& content, Vec2 from);

inline Box monster_box(const World& world, Slot monster) {
    return {world.monsters.position(monster), world.monsters[monster].half_size};
}
/// Says whether a shot would take health from it now.
bool is_vulnerable(const Content& content, const Monster& monster);

/// Between ticks, the owner of every entry in World::guns is alive.
const Gun& gun_of(const World& world, const Content& content, const GunState& gun);
Vec2 pivot_of(const World& world, const Content& content, const GunState& gun);
/// A mirrored gun on a mirrored monster is not mirrored.
inline bool is_mirrored(const Gun& gun, const Monster& owner) {
    return gun.mirrored != owner.mirrored;
}
/// Gives how far a firing barrel turns on its owner in each tick.
Angle barrel_sweep(const Gun& gun, const Monster& owner);
/// Gives how far a firing barrel turns on the field in each tick: its sweep, and the orbits that carry it.
Angle barrel_turn_rate(const World& world, const Content& content, const GunState& gun);

inline Box shot_box(const World& world, const Content& content, Slot shot) {
    return {world.shots.position(shot), scaled(content.bullets[world.shots[shot].kind].size, 1, 2)};
}
inline Box pickup_box(const World& world, const Content& content, Slot pickup) {
    return {world.pickups.position(pickup), scaled(content.pickups[world.pickups[pickup].kind].size, 1, 2)};
}

}  // namespace starwake::sim
