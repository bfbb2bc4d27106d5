#include "readers.hpp"

namespace starwake::load {
namespace {

struct WeaponEntry : Weapon {
    bool both_sides = false;
    PatternId pattern;
    std::optional<BeamWeapon> beam_keys;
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

const Fields<BeamWeapon>& beam_fields() {
    static const Fields<BeamWeapon> fields{
        "beam",
        {
            {"width", &BeamWeapon::width, as::number(units::small_size), "It hits and is drawn this wide."},
            {"damage", &BeamWeapon::damage, as::number(units::between(0, 10'000)),
             "The health that it takes each tick. Fractions add up."},
            {"pierce", &BeamWeapon::pierce, as::whole(units::between(0, 1000)),
             "The monsters that it passes through."},
            {"dig", &BeamWeapon::dig, as::number(units::radius),
             "The radius of the soft rock that it takes each tick, where rock stops it."},
            {"colour", &BeamWeapon::colour, as::optional(as::colour()), "The colour of its glow.",
             by_default("the player's")},
        }};
    return fields;
}

const Fields<ShotWeapon>& shot_fields() {
    static const Fields<ShotWeapon> fields{
        "shot_weapon",
        {
            {"shot", &ShotWeapon::shot, as::id<BulletId>(),
             "What it fires. With a pattern, it is fired wherever the pattern names none.",
             by_default("with a pattern, the bullet of `rules.toml`")},
            {"every_ticks", &ShotWeapon::every_ticks, as::whole(units::period_ticks),
             "The time from one shot, or one start of the pattern, to the next."},
            {"release", &ShotWeapon::release, as::boolean(),
             "It fires when fire is let go, if it is charged."},
        }};
    return fields;
}

const Fields<DroneFlight>& flight_fields() {
    const auto moves = [] { return as::choice<DroneMoves>({"fixed", "trail", "hold"}); };
    static const Fields<DroneFlight> fields{
        "drone_flight",
        {
            {"drone_moves", &DroneFlight::moves, moves(),
             "The muzzle keeps its offset from the ship, or from where the ship has been, or stays where it "
             "is."},
            {"focus_drone_moves", &DroneFlight::focus_moves, moves(), "The same, while the ship is focused.",
             by_default("`drone_moves`")},
            {"trail", &DroneFlight::trail, as::whole(units::between(1, trail_limit)),
             "A trailing drone is this many of the ship's moves behind it."},
            {"cling", &DroneFlight::cling, as::number(units::between(0, field_width, "px")),
             "The drone flies outward to rock this near, and rides with it."},
            {"leash", &DroneFlight::leash, as::number(units::distance),
             "A clinging drone lets go this far from the ship."},
        }};
    return fields;
}

void read_flight(const TomlTable& table, DroneFlight& flight, LoadContext& context) {
    flight_fields().read(table, flight, context);
    if (!table.has("focus_drone_moves")) flight.focus_moves = flight.moves;
    if (!flight.uses(DroneMoves::trail)) table.refuse({"trail"}, "needs drone_moves = \"trail\" beside it");
    if (!table.has("cling")) table.refuse({"leash"}, "needs a \"cling\" beside it");
}

void read_what_it_fires(const TomlTable& table, WeaponEntry& weapon, LoadContext& context) {
    if (table.has("beam")) {
        constexpr std::string_view reason =
            "is not for a beam; give it a [[weapon]] of its own, or remove it";
        refuse_fields(table, shot_fields(), reason);
        table.refuse({"pattern"}, reason);
        weapon.fires = weapon.beam_keys.value_or(BeamWeapon{});
        return;
    }
    ShotWeapon shots = shot_fields().read(table, context);
    if (shots.shot) context.source().shots.emplace_back(shots.shot, table.line("shot"));
    if (weapon.when == Trigger::bomb)
        table.refuse({"release"}, "needs the fire button, which a bomb's weapon ignores");
    if (table.has("pattern")) {
        if (!table.has("shot")) shots.shot = default_bullet(table, "pattern", context);
        weapon.fires = PatternWeapon{shots, weapon.pattern};
        return;
    }
    if (!table.has("shot"))
        table.error("shot",
                    R"("shot" is missing; add a line such as shot = "bolt", or a "pattern" or a "beam")");
    weapon.fires = shots;
}

void finish_weapon(const TomlTable& table, WeaponEntry& weapon, LoadContext& context) {
    read_what_it_fires(table, weapon, context);
    read_flight(table, weapon.flight, context);
    if (!table.has("focus_offset")) weapon.focus_offset = weapon.offset;
    if (!table.has("focus_angle")) weapon.focus_angle = weapon.angle;
}

const Fields<WeaponEntry>& weapon_fields() {
    static const Fields<WeaponEntry> fields{
        "weapon",
        {
            {"pattern", &WeaponEntry::pattern, as::id<PatternId>(),
             "It fires this pattern, turned so that down is ahead, and aimed at the nearest monster."},
            {"beam", &WeaponEntry::beam_keys, as::optional(as::table(beam_fields())),
             "It is a continuous beam."},
            {"charge", &WeaponEntry::charge, as::seconds(),
             "Fire must be held for this long before it fires."},
            {"set", &WeaponEntry::set, weapon_set(),
             "It fires only while this set is selected. A ship starts with the first that it names.",
             by_default("every set")},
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
            {"aim", &WeaponEntry::aim, as::boolean(), "It fires at the nearest monster, if there is one."},
            {"drone", &WeaponEntry::drone, as::art(Kind::sprite), "Drawn at the muzzle."},
            {"drone_size", &WeaponEntry::drone_size, as::size(units::small_size),
             "The drone is drawn at this size."},
            {"both_sides", &WeaponEntry::both_sides, as::boolean(), "Adds a mirrored twin."},
        },
        {&shot_fields(), &flight_fields()},
        finish_weapon};
    return fields;
}

Weapon twin_of(Weapon weapon) {
    weapon.mirrored = true;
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

}  // namespace

Codec<std::vector<Weapon>> weapon_list() {
    return as::converted(as::list(as::table(weapon_fields()), weapon_limit), with_twins);
}

Codec<WeaponSet> weapon_set() {
    return as::converted<WeaponSet>(as::text(), [](const std::string& name) {
        return name.empty() ? WeaponSet::none : weapon_set_named(lowercase(name));
    });
}

}  // namespace starwake::load
