// Pickups can give a ship shields, and change its set of weapons.

#include "systems.hpp"

namespace starwake::sim {
namespace {

void report_of_ship(Tick& tick, Slot slot, EventType type, std::int64_t value) {
    tick.emit({.type = type,
               .position = tick.world.ships.position(slot),
               .player = tick.world.ships[slot].player,
               .value = value});
}

}  // namespace

bool equip(Tick& tick, Slot slot, const PickupDef& pickup) {
    if (pickup.shield == 0 && pickup.weapon == WeaponSet::none) return true;
    Ship& ship = tick.world.ships[slot];
    const std::vector<Weapon>& weapons = tick.content.ships[ship.kind].weapons;
    const bool shields = pickup.shield > 0 && ship.shields < tick.rules.max_shields;
    if (shields) {
        ship.shields = std::min(ship.shields + pickup.shield, tick.rules.max_shields);
        report_of_ship(tick, slot, EventType::shield_gained, ship.shields);
    }
    const bool changes = pickup.weapon != WeaponSet::none && pickup.weapon != ship.weapon_set &&
                         std::ranges::find(weapons, pickup.weapon, &Weapon::set) != weapons.end();
    if (changes) {
        ship.weapon_set = pickup.weapon;
        report_of_ship(tick, slot, EventType::weapon_changed, 0);
    }
    return shields || changes;
}

bool absorb_hit(Tick& tick, Slot slot) {
    Ship& ship = tick.world.ships[slot];
    if (ship.shields == 0) return false;
    ship.safety = tick.rules.shield_safety;
    report_of_ship(tick, slot, EventType::shield_broken, --ship.shields);
    return true;
}

}  // namespace starwake::sim
