#pragma once
// Facts about a world that the systems, the view and the pilot must agree on.

#include <optional>

#include <starwake/content/content.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::sim {

inline constexpr Box field_box{{field_width / 2, field_height / 2}, {field_width / 2, field_height / 2}};

const StageDef& stage_of(const World& world, const Content& content);
Walls walls_of(const World& world, const Content& content);

/// All players' together.
std::int64_t total_score(const World& world);
std::int32_t multiplier(const Player& player, const Rules& rules);
/// Whether Button::start would bring this player in, or back.
bool can_start(const World& world, const Content& content, int player);

Box hull_of(const World& world, const Content& content, Slot ship);
Circle core_of(const World& world, const Content& content, Slot ship);
/// How far the input moves a ship in one tick where nothing is in its way.
Vec2 steering(const ShipDef& ship, Input input);
/// From the ship's centre.
Vec2 muzzle_of(const Weapon& weapon, const Ship& ship, const Rules& rules);
/// Whether the weapon is in use at this power, focus and bomb, button aside.
bool is_armed(const Weapon& weapon, const Ship& ship, const Player& player);
/// While Ship::bomb_ticks is above 0.
Circle bomb_wave(const Ship& ship, const ShipDef& kind);
Box bomb_beam(Vec2 ship_position, const ShipDef& kind);

/// The centre of the nearest ship that is not wrecked; with none, the stage's start.
Vec2 nearest_ship(const World& world, const Content& content, Vec2 from);

inline Box monster_box(const World& world, Slot monster) {
    return {world.monsters.position(monster), world.monsters[monster].half_size};
}
inline const Phase& phase_of(const Content& content, const Monster& monster) {
    return content.monsters[monster.kind].phases[monster.phase];
}
/// Whether a shot would take health from it now.
bool is_vulnerable(const Content& content, const Monster& monster);

/// Between ticks, the owner of every entry in World::guns is alive.
const Gun& gun_of(const World& world, const Content& content, const GunState& gun);
Vec2 pivot_of(const World& world, const Content& content, const GunState& gun);

inline Box shot_box(const World& world, const Content& content, Slot shot) {
    return {world.shots.position(shot), scaled(content.bullets[world.shots[shot].kind].size, 1, 2)};
}
inline Box pickup_box(const World& world, const Content& content, Slot pickup) {
    return {world.pickups.position(pickup), scaled(content.pickups[world.pickups[pickup].kind].size, 1, 2)};
}

}  // namespace starwake::sim
