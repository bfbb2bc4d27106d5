#include <fmt/format.h>

#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

struct WeaponEntry : Weapon {
    bool both_sides = false;
};

/// One number stands for that level and all above it.
Codec<Range<std::int32_t>> power_levels() {
    Codec<Range<std::int32_t>> codec = as::pair(as::whole(units::level), "[low, high]");
    codec.read = [read = codec.read](const TomlValue& value, Range<std::int32_t>& levels,
                                     LoadContext& context) {
        if (!value.is_array()) return as::store(levels.low, value.integer(units::level.range));
        return read(value, levels, context) && as::check_rising(value, levels);
    };
    return codec;
}

void finish_weapon(const TomlTable& table, WeaponEntry& weapon, LoadContext& context) {
    if (weapon.shot) context.source().shots.emplace_back(weapon.shot, table.line("shot"));
    if (!table.has("focus_offset")) weapon.focus_offset = weapon.offset;
    if (!table.has("focus_angle")) weapon.focus_angle = weapon.angle;
}

const Fields<WeaponEntry>& weapon_fields() {
    static const Fields<WeaponEntry> fields{
        "weapon",
        {
            {"shot", &WeaponEntry::shot, as::id<BulletId>(), "What it fires.", required("\"bolt\"")},
            {"every_ticks", &WeaponEntry::every_ticks, as::whole(units::period_ticks),
             "The time from one shot to the next."},
            {"power", &WeaponEntry::power, power_levels(),
             "The levels at which it fires. One number means that level and above."},
            {"when", &WeaponEntry::when, as::choice<Trigger>({"always", "focused", "unfocused", "bomb"}),
             "When it fires. With `\"bomb\"` it fires by itself while a bomb lasts."},
            {"offset", &WeaponEntry::offset, as::point(), "The muzzle's position from the ship's centre."},
            {"focus_offset", &WeaponEntry::focus_offset, as::point(),
             "The muzzle's position while the ship is focused.", by_default("`offset`")},
            {"angle", &WeaponEntry::angle, as::angle(units::degrees), "The direction of its shots."},
            {"focus_angle", &WeaponEntry::focus_angle, as::angle(units::degrees),
             "The direction of its shots while the ship is focused.", by_default("`angle`")},
            {"drone", &WeaponEntry::drone, as::art(Kind::sprite), "Drawn at the muzzle."},
            {"drone_size", &WeaponEntry::drone_size, as::size(units::small_size),
             "The drone is drawn at this size."},
            {"both_sides", &WeaponEntry::both_sides, as::boolean(), "Adds a mirrored twin."},
        },
        {},
        finish_weapon};
    return fields;
}

Weapon twin_of(Weapon weapon) {
    weapon.offset.x = -weapon.offset.x;
    weapon.focus_offset.x = -weapon.focus_offset.x;
    weapon.angle = -weapon.angle;
    weapon.focus_angle = -weapon.focus_angle;
    return weapon;
}

std::vector<Weapon> with_twins(const std::vector<WeaponEntry>& entries) {
    std::vector<Weapon> weapons;
    for (const WeaponEntry& entry : entries) {
        weapons.push_back(entry);
        if (entry.both_sides) weapons.push_back(twin_of(weapons.back()));
    }
    return weapons;
}

const Fields<Bomb>& bomb_fields() {
    static const Fields<Bomb> fields{
        "bomb",
        {
            {"seconds", &Bomb::ticks, as::period(), "The ship is safe for this long."},
            {"wave_speed", &Bomb::wave_speed, as::number(units::speed),
             "The wave that clears bullets spreads at this speed."},
            {"wave_damage", &Bomb::wave_damage, as::whole(units::damage),
             "Dealt each tick to every monster inside the wave."},
            {"beam_width", &Bomb::beam_width, as::number(units::distance),
             "The width of a beam from the ship to the top of the field."},
            {"beam_damage", &Bomb::beam_damage, as::whole(units::damage),
             "Dealt each tick to every monster in the beam."},
            {"sound", &Bomb::sound, as::art(Kind::sound), "Played when it goes off."},
            {"dig", &Bomb::digs, as::boolean(), "Its beam takes soft rock, and so does its wave for 320 px."},
        }};
    return fields;
}

void finish_ship(const TomlTable& table, ShipDef& ship, LoadContext& context) {
    if (!table.has("name")) ship.name = ship.id;
    ship.look = read_look(table, ship.id, context);
    check_inset(table, ship.size, ship.inset);
    if (!table.has("focus_speed")) ship.focus_speed = std::min(ship.focus_speed, ship.speed);
    if (ship.weapons.size() > weapon_limit) {
        table.error("weapon",
                    fmt::format("with their twins, these are over the limit of {} weapons", weapon_limit));
    }
}

}  // namespace

const Fields<ShipDef>& ship_fields() {
    static const Fields<ShipDef> fields{
        "ship",
        {
            {"name", &ShipDef::name, as::text(), "The name that menus show.", by_default("the ID")},
            {"description", &ShipDef::description, as::text(), "Shown where ships are chosen."},
            {"size", &ShipDef::size, as::size(units::small_size), "It is drawn at this size."},
            {"inset", &ShipDef::inset, as::size(units::distance, "[x, y]"),
             "Taken off each side to give the hull, which walls stop and pickups touch."},
            {"core_radius", &ShipDef::core_radius, as::number(units::radius),
             "The circle that bullets and monsters hit."},
            {"speed", &ShipDef::speed, as::number(units::speed), "It flies at this speed."},
            {"focus_speed", &ShipDef::focus_speed, as::number(units::speed), "Its speed while it is focused.",
             by_default("3, or `speed` if that is less")},
            {"hit_colour", &ShipDef::hit_colour, as::colour(), "The colour that it takes when it is hit."},
            {"lives", &ShipDef::lives, as::whole(units::level), "Its lives at the start."},
            {"bombs", &ShipDef::bombs, as::whole(units::stock),
             "Its bombs at the start and after each death. With 0 it never has one."},
            {"bomb", &ShipDef::bomb, as::table(bomb_fields()), "What its bomb does."},
            {"weapon", &ShipDef::weapons,
             as::converted(as::list(as::table(weapon_fields()), weapon_limit), with_twins), "What it fires."},
        },
        {&look_fields()},
        finish_ship};
    return fields;
}

}  // namespace starwake::load
