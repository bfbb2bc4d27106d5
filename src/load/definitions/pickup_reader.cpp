#include "readers.hpp"

namespace starwake::load {
namespace {

void finish_pickup(const TomlTable& table, PickupDef& pickup, LoadContext& context) {
    pickup.look = read_look(table, pickup.id, context);
    if (pickup.weapon != WeaponSet::none)
        context.source().weapon_set = {table.find("weapon")->text().value_or(""), table.line("weapon")};
}

}  // namespace

const Fields<PickupDef>& pickup_fields() {
    static const Fields<PickupDef> fields{
        "pickup",
        {
            {"size", &PickupDef::size, as::size(units::small_size), "It is drawn at this size."},
            {"speed", &PickupDef::speed, as::number(units::speed), "It falls at this speed."},
            {"score", &PickupDef::score, as::whole(units::score), "The score gained, times the chain."},
            {"power", &PickupDef::power, as::whole(units::stock), "The levels of power gained."},
            {"bombs", &PickupDef::bombs, as::whole(units::stock), "The bombs gained."},
            {"lives", &PickupDef::lives, as::whole(units::stock), "The lives gained."},
            {"shield", &PickupDef::shield, as::whole(units::stock),
             "The shields gained. Each absorbs one hit."},
            {"weapon", &PickupDef::weapon, weapon_set(),
             "Selects the ship's weapons of this `set`, if it has any."},
            {"wake", &PickupDef::wake, as::whole(units::between(0, 1'000'000)),
             "The wake's meter gains this."},
            {"sound", &PickupDef::sound, as::art(Kind::sound), "Played when it is picked up."},
        },
        {&look_fields()},
        finish_pickup};
    return fields;
}

}  // namespace starwake::load
