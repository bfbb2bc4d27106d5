#include "gunnery.hpp"

#include <algorithm>

namespace starwake::bots {
namespace {

/// A pattern sets speeds of its own.
constexpr Fixed usual_pattern_speed = 12;

sim::WeaponMode mode_with(const sim::World& world, sim::Slot ship, bool focused) {
    sim::WeaponMode mode = sim::mode_of(world.ships[ship], world.players[world.ships[ship].player]);
    mode.focused = focused;
    return mode;
}

bool digs(const Weapon& weapon, const Content& content) {
    if (const BeamWeapon* beam = weapon.beam()) return beam->dig > 0;
    const auto bites = [&](BulletId shot) { return shot && content.bullets[shot].dig > 0; };
    const auto* patterned = std::get_if<PatternWeapon>(&weapon.fires);
    return bites(weapon.shots()->shot) ||
           (patterned != nullptr && std::ranges::any_of(content.patterns[patterned->pattern].bullets, bites));
}

/// Letting go empties every charge, so it waits for the slowest.
bool is_charge_ready(const sim::World& world, const Content& content, int player) {
    const sim::Ship& ship = world.ships[world.players[player].ship.slot];
    const std::vector<Weapon>& weapons = content.ships[ship.kind].weapons;
    bool ready = false;
    for (std::size_t i = 0; i < weapons.size(); ++i) {
        const Weapon& weapon = weapons[i];
        if (!weapon.waits_for_release() || !sim::is_armed(weapon, ship, world.players[player])) continue;
        if (world.arms.of_player[player].weapons[i].held < std::max(weapon.charge, 1)) return false;
        ready = true;
    }
    return ready;
}

}  // namespace

bool digs(const sim::World& world, const Content& content, sim::Slot ship, bool focused) {
    const sim::WeaponMode mode = mode_with(world, ship, focused);
    return std::ranges::any_of(content.ships[world.ships[ship].kind].weapons, [&](const Weapon& weapon) {
        return sim::is_armed(weapon, mode) && digs(weapon, content);
    });
}

bool has_focus_weapon(const ShipDef& ship) {
    return std::ranges::find(ship.weapons, Trigger::focused, &Weapon::when) != ship.weapons.end();
}

Fixed shot_speed(const sim::World& world, const Content& content, sim::Slot ship, bool focused) {
    const sim::WeaponMode mode = mode_with(world, ship, focused);
    for (const Weapon& weapon : content.ships[world.ships[ship].kind].weapons) {
        if (!sim::is_armed(weapon, mode)) continue;
        if (weapon.beam() != nullptr) break;
        const auto* single = std::get_if<ShotWeapon>(&weapon.fires);
        if (single == nullptr || !single->shot) return usual_pattern_speed;
        return std::max(content.bullets[single->shot].speed, Fixed{1});
    }
    return field_height;
}

bool is_out_of_hand(const sim::World& world, int player) {
    return world.logic.paused || world.logic.moves[player].has_value();
}

sim::Input handled(const sim::World& world, const Content& content, int player, sim::Input wanted) {
    if (world.players[player].lives == 0) return wanted;
    if (is_out_of_hand(world, player)) return {};
    return is_charge_ready(world, content, player) ? without_fire(wanted) : wanted;
}

}  // namespace starwake::bots
