#include <fmt/format.h>

#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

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
    const auto first = std::ranges::find_if(
        ship.weapons, [](const Weapon& weapon) { return weapon.set != WeaponSet::none; });
    if (first != ship.weapons.end()) ship.first_set = first->set;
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
            {"name", &ShipDef::name, as::words(), "The name that menus show.", by_default("the ID")},
            {"description", &ShipDef::description, as::words(), "Shown where ships are chosen."},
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
            {"weapon", &ShipDef::weapons, weapon_list(), "What it fires."},
        },
        {&look_fields()},
        finish_ship};
    return fields;
}

}  // namespace starwake::load
