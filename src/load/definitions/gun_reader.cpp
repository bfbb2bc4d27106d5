#include <fmt/format.h>

#include "logic/variables.hpp"
#include "readers.hpp"

namespace starwake::load {
namespace {

struct GunEntry : Gun {
    bool both_sides = false;
};

void finish_plain_gun(const TomlTable& table, Gun& gun, LoadContext& context) {
    if (gun.pattern && !table.has("bullet")) gun.bullet = default_bullet(table, "pattern", context);
    if (gun.pattern && gun.bullet && context.content().bullets[gun.bullet].is_laser()) {
        table.error("bullet", "a pattern cannot fire a laser; give the laser a [[gun]] with no pattern");
    }
}

Codec<std::uint32_t> phase_mask() {
    return as::converted<std::uint32_t>(as::list(as::whole(units::between(1, limits::phases))),
                                        [](const std::vector<std::int32_t>& numbers) {
                                            std::uint32_t mask = 0;
                                            for (const std::int32_t number : numbers)
                                                mask |= 1U << (number - 1);
                                            return mask;
                                        });
}

void finish_gun(const TomlTable& table, GunEntry& gun, LoadContext& context) {
    plain_gun_fields().read(table, gun, context);
    if (table.has("launch")) {
        context.note_offspring(Offspring::Way::launch, gun.launch, table.line("launch"));
        table.refuse({"pattern", "bullet"}, "and \"launch\" each need a [[gun]] of their own");
    } else if (!table.has("pattern") && !table.has("bullet")) {
        table.error("pattern", "this gun fires nothing; give it a \"pattern\", a \"bullet\" or a \"launch\"");
    }
}

const Fields<GunEntry>& gun_fields() {
    static const Fields<GunEntry> fields{
        "gun",
        {
            {"launch", &GunEntry::launch, as::id<MonsterId>(),
             "It launches this monster, in place of firing."},
            {"offset", &GunEntry::offset, as::point(), "Its position from the monster's centre."},
            {"mirror", &GunEntry::mirrored, as::boolean(),
             "Flips the offset, the directions and the pattern."},
            {"both_sides", &GunEntry::both_sides, as::boolean(), "Adds a mirrored twin."},
            {"times", &GunEntry::times, as::whole(units::between(0, 1'000'000)),
             "It fires this many times in all; 0 is without end."},
            {"difficulties", &GunEntry::present, as::difficulties(), "It fires only on these.",
             by_default("all")},
            {"when", &GunEntry::when, as::expression(), "A firing waits until this is true."},
            {"phases", &GunEntry::parent_phases, phase_mask(),
             "On a part: it fires only in these phases of the parent.", by_default("all")},
            {"direction", &GunEntry::direction, as::optional(as::angle(units::degrees)),
             "Where a barrel points. It turns with an orbiting part.", by_default("at the nearest ship")},
            {"sweep", &GunEntry::sweep, as::angle(units::turning),
             "A barrel turns at this rate while its laser fires."},
            {"length", &GunEntry::length, as::number(units::distance),
             "A barrel's length from the pivot to the muzzle."},
            {"sprite", &GunEntry::sprite, as::art(Kind::sprite),
             "A barrel's picture, painted pointing up with the pivot at its centre."},
            {"size", &GunEntry::size, as::size(units::size), "A barrel is drawn at this size."},
        },
        {&plain_gun_fields()},
        finish_gun};
    return fields;
}

}  // namespace

const Fields<Gun>& plain_gun_fields() {
    static const Fields<Gun> fields{
        "plain_gun",
        {
            {"pattern", &Gun::pattern, as::id<PatternId>(), "The pattern that it fires."},
            {"bullet", &Gun::bullet, as::id<BulletId>(),
             "Alone, it is fired from a barrel. With a pattern, it is fired wherever the pattern names none.",
             by_default("that of `rules.toml`")},
            {"delay", &Gun::delay, as::seconds(), "The time on the field before it first fires."},
            {"every", &Gun::every, as::by_difficulty(as::period()),
             "The time from the start of one firing to the next, which also waits for the last to finish."},
        },
        {},
        finish_plain_gun};
    return fields;
}

const TableInfo& gun_keys() {
    return gun_fields();
}

BulletId default_bullet(const TomlTable& table, std::string_view key, LoadContext& context) {
    const BulletId bullet = context.content().rules.bullet;
    if (!bullet)
        table.error(key, "this needs a default bullet; name one in rules.toml, or add bullets/orb.toml");
    return context.need(bullet);
}

std::vector<Gun> read_guns(const TomlTable& table, LoadContext& context) {
    std::vector<Gun> guns;
    if (table.has("pattern") || table.has("bullet")) {
        guns.push_back(plain_gun_fields().read(table, context));
    } else {
        table.refuse({"delay", "every"}, "needs a \"pattern\" or a \"bullet\" beside it");
    }
    for (const TomlTable& entry : table.tables("gun", limits::guns)) {
        GunEntry gun = gun_fields().read(entry, context);
        guns.push_back(gun);
        if (!gun.both_sides) continue;
        gun.mirrored = !gun.mirrored;
        guns.push_back(gun);
    }
    if (guns.size() > limits::guns) {
        table.error("gun",
                    fmt::format("with their twins, these are over the limit of {} guns", limits::guns));
    }
    return guns;
}

}  // namespace starwake::load
