#include <fmt/format.h>

#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

starwake::Range<std::int32_t> read_power_levels(const TomlTable& table, starwake::Range<std::int32_t> all) {
    const std::optional<TomlValue> value = table.find("power");
    if (value && !value->is_array()) return {table.integer("power", all.low, bounds::level), all.high};
    const auto levels = read_ends(table, "power", all, whole_within(bounds::level));
    if (levels.low > levels.high) table.error("power", "\"power\" must be [low, high]; swap its numbers");
    return levels;
}

Weapon read_weapon(const TomlTable& table, LoadContext& context) {
    Weapon weapon;
    require_key(table, "shot", "\"bolt\"");
    weapon.shot = context.id<BulletId>(table, "shot");
    weapon.every_ticks = table.integer("every_ticks", weapon.every_ticks, bounds::period_ticks);
    weapon.power = read_power_levels(table, weapon.power);
    weapon.when = table.choice("when", weapon.when, {"always", "focused", "unfocused", "bomb"});
    weapon.offset = table.vec2("offset", {}, bounds::place);
    weapon.focus_offset = table.vec2("focus_offset", weapon.offset, bounds::place);
    weapon.angle = read_angle(table, "angle", bounds::angle);
    weapon.focus_angle = find_angle(table, "focus_angle", bounds::angle).value_or(weapon.angle);
    weapon.drone = context.art(Kind::sprite, table, "drone");
    weapon.drone_size = read_size(table, "drone_size", weapon.drone_size, bounds::small_size);
    return weapon;
}

Weapon twin_of(Weapon weapon) {
    weapon.offset.x = -weapon.offset.x;
    weapon.focus_offset.x = -weapon.focus_offset.x;
    weapon.angle = -weapon.angle;
    weapon.focus_angle = -weapon.focus_angle;
    return weapon;
}

Bomb read_bomb(const TomlTable& table, const LoadContext& context) {
    Bomb bomb;
    bomb.ticks = read_period(table, "seconds", bomb.ticks);
    bomb.wave_speed = table.fixed("wave_speed", bomb.wave_speed, bounds::speed);
    bomb.wave_damage = table.integer("wave_damage", 0, bounds::damage);
    bomb.beam_width = table.fixed("beam_width", {}, bounds::distance);
    bomb.beam_damage = table.integer("beam_damage", 0, bounds::damage);
    bomb.sound = context.art(Kind::sound, table, "sound");
    return bomb;
}

}  // namespace

void read_ship(const TomlTable& table, ShipDef& ship, LoadContext& context) {
    ship.name = read_words(table, "name", ship.id);
    ship.description = read_words(table, "description");
    ship.look = read_look(table, ship.id, context);
    ship.size = read_size(table, "size", ship.size, bounds::small_size);
    ship.inset = read_inset(table, ship.size);
    ship.core_radius = table.fixed("core_radius", ship.core_radius, {0, bounds::small_size.high / 2});
    ship.speed = table.fixed("speed", ship.speed, bounds::speed);
    ship.focus_speed = table.fixed("focus_speed", std::min(ship.focus_speed, ship.speed), bounds::speed);
    ship.hit_colour = read_colour(table, "hit_colour", ship.hit_colour);
    ship.lives = table.integer("lives", ship.lives, bounds::level);
    ship.bombs = table.integer("bombs", ship.bombs, bounds::stock);
    if (const std::optional<TomlTable> bomb = table.table("bomb")) ship.bomb = read_bomb(*bomb, context);

    for (const TomlTable& entry : read_tables(table, "weapon", weapon_limit)) {
        ship.weapons.push_back(read_weapon(entry, context));
        if (entry.boolean("both_sides", false)) ship.weapons.push_back(twin_of(ship.weapons.back()));
    }
    if (ship.weapons.size() > weapon_limit) {
        table.error("weapon",
                    fmt::format("with their twins, these are over the limit of {} weapons", weapon_limit));
    }
}

}  // namespace starwake::load
