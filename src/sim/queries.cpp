#include <starwake/sim/queries.hpp>

#include <starwake/math/trig.hpp>

#include "tick.hpp"

namespace starwake::sim {

const StageDef& stage_of(const World& world, const Content& content) {
    return world.sector ? *world.sector : content.stages[world.stage.id];
}

std::int64_t kill_percent(const Tally& tally, std::int32_t targets) {
    return std::min<std::int64_t>(100, std::int64_t{tally.kills} * 100 / std::max(targets, 1));
}

std::int64_t total_score(const World& world) {
    std::int64_t total = 0;
    for (const Player& player : world.players) total += player.score;
    return total;
}

std::int32_t multiplier(const Player& player, const Rules& rules) {
    const std::int32_t by_kills = std::min(1 + player.chain / rules.kills_per_step, rules.max_multiplier);
    const std::int32_t by_shards = player.wake.chain_shards / rules.wake.shards_per_step;
    return std::max(by_kills, std::min(by_kills + by_shards, rules.wake.max_multiplier));
}

bool can_start(const World& world, const Content& content, int number) {
    const Player& player = world.players[number];
    if (!player.joined) return world.outcome == Outcome::running;
    return world.outcome != Outcome::cleared && !world.logic.lost && player.lives == 0 &&
           has_continues(stage_of(world, content)) && !world.sector &&
           player.continues_used < content.rules.continues;
}

Box hull_of(const World& world, const Content& content, Slot ship) {
    return {world.ships.position(ship), content.ships[world.ships[ship].kind].hull_half_size()};
}

Circle core_of(const World& world, const Content& content, Slot ship) {
    return {world.ships.position(ship), content.ships[world.ships[ship].kind].core_radius};
}

Vec2 steering(const ShipDef& ship, Input input) {
    constexpr int full = 127;
    const auto axis = [&](Button less, Button more) {
        return (int{input.held(more)} - int{input.held(less)}) * full;
    };
    Vec2 push{axis(Button::left, Button::right), axis(Button::up, Button::down)};
    if (push == Vec2{}) push = {input.stick_x, input.stick_y};
    const bool past_the_rim = length_squared(push) > length_squared({full, 0});
    // Rounding the length up keeps a diagonal from being faster by the last bit.
    const std::int32_t rim = past_the_rim ? length(push).raw() + 1 : Fixed{full}.raw();
    return scaled(push, (input.held(Button::focus) ? ship.focus_speed : ship.speed).raw(), rim);
}

Vec2 muzzle_of(const Weapon& weapon, const Ship& ship, const Rules& rules) {
    if (ship.focus == 0) return weapon.offset;
    return weapon.offset + scaled(weapon.focus_offset - weapon.offset, ship.focus, rules.focus_ticks);
}

WeaponMode mode_of(const Ship& ship, const Player& player) {
    return {player.power, ship.focus > 0, ship.bomb_ticks > 0, ship.weapon_set};
}

bool is_armed(const Weapon& weapon, WeaponMode mode) {
    if (weapon.set != WeaponSet::none && weapon.set != mode.set) return false;
    if (mode.power < weapon.power.low || mode.power > weapon.power.high) return false;
    switch (weapon.when) {
        case Trigger::focused:
            return mode.focused;
        case Trigger::unfocused:
            return !mode.focused;
        case Trigger::bomb:
            return mode.bombing;
        case Trigger::always:
            break;
    }
    return true;
}

bool is_armed(const Weapon& weapon, const Ship& ship, const Player& player) {
    return is_armed(weapon, mode_of(ship, player));
}

Circle bomb_wave(const Ship& ship, const ShipDef& kind) {
    constexpr Fixed covers_everything = field_width + field_height;
    const std::int64_t radius = kind.bomb.wave_speed.wide() * (kind.bomb.ticks - ship.bomb_ticks + 1);
    return {ship.bomb_centre, Fixed::from_wide(std::min(radius, covers_everything.wide()))};
}

Box bomb_beam(Vec2 ship_position, const ShipDef& kind) {
    const Fixed half_height = scaled(abs(ship_position.y), 1, 2);
    return {{ship_position.x, half_height}, {scaled(kind.bomb.beam_width, 1, 2), half_height}};
}

Vec2 nearest_ship(const World& world, const Content& content, Vec2 from) {
    std::optional<Vec2> nearest;
    for (const Slot slot : world.ships.slots()) {
        if (world.ships[slot].state == ShipState::wrecked) continue;
        const Vec2 position = world.ships.position(slot);
        if (!nearest || length_squared(position - from) < length_squared(*nearest - from)) nearest = position;
    }
    return nearest ? *nearest : stage_of(world, content).start;
}

bool is_vulnerable(const Content& content, const Monster& monster) {
    const MonsterDef& kind = content.monsters[monster.kind];
    return kind.role != Role::obstacle && kind.role != Role::scenery && monster.shields == 0 &&
           !monster.buried && monster.phase_ticks >= kind.phases[monster.phase].guard;
}

const Gun& gun_of(const World& world, const Content& content, const GunState& gun) {
    return content.monsters[world.monsters[gun.owner.slot].kind].phases[gun.phase].guns[gun.index];
}

Vec2 pivot_of(const World& world, const Content& content, const GunState& gun) {
    const Monster& owner = world.monsters[gun.owner.slot];
    const Gun& kind = gun_of(world, content, gun);
    const Vec2 offset = flipped(kind.offset, is_mirrored(kind, owner));
    return world.monsters.position(gun.owner.slot) +
           (owner.turn == Angle{} ? offset : rotated(offset, owner.turn));
}

Angle barrel_sweep(const Gun& gun, const Monster& owner) {
    return flipped(gun.sweep, is_mirrored(gun, owner));
}

Angle barrel_turn_rate(const World& world, const Content& content, const GunState& gun) {
    const Gun& kind = gun_of(world, content, gun);
    const Monster* carrier = &world.monsters[gun.owner.slot];
    Angle rate = barrel_sweep(kind, *carrier);
    // Only a barrel with a set direction turns with its owner.
    for (; kind.direction && world.monsters.contains(carrier->mount.parent);
         carrier = &world.monsters[carrier->mount.parent.slot]) {
        rate += carrier->mount.orbit;
    }
    return rate;
}

}  // namespace starwake::sim
