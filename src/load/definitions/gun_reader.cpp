#include <fmt/format.h>

#include "readers.hpp"

namespace starwake::load {
namespace {

/// The keys that may also stand directly in a monster or a phase.
Gun read_plain_gun(const TomlTable& table, LoadContext& context) {
    Gun gun;
    gun.pattern = context.id<PatternId>(table, "pattern");
    gun.bullet = context.id<BulletId>(table, "bullet");
    if (gun.pattern && !table.has("bullet")) gun.bullet = default_bullet(table, "pattern", context);
    if (gun.pattern && gun.bullet && context.content().bullets[gun.bullet].laser) {
        table.error("bullet", "a pattern cannot fire a laser; give the laser a [[gun]] with no pattern");
    }
    gun.delay = read_time(table, "delay", gun.delay);
    gun.every = read_by_difficulty(table, "every", gun.every, period_of);
    return gun;
}

std::uint32_t read_parent_phases(const TomlTable& table) {
    std::uint32_t phases = table.has("phases") ? 0 : ~0U;
    for (const TomlValue& phase : read_list(table, "phases")) {
        if (const auto number = phase.integer({1, limits::phases})) phases |= 1U << (*number - 1);
    }
    return phases;
}

Gun read_gun(const TomlTable& table, LoadContext& context) {
    Gun gun = read_plain_gun(table, context);
    gun.launch = context.id<MonsterId>(table, "launch");
    if (table.has("launch")) {
        context.note_offspring(Offspring::Way::launch, gun.launch, table.line("launch"));
        refuse_keys(table, {"pattern", "bullet"}, "and \"launch\" each need a [[gun]] of their own");
    } else if (!table.has("pattern") && !table.has("bullet")) {
        table.error("pattern", "this gun fires nothing; give it a \"pattern\", a \"bullet\" or a \"launch\"");
    }
    gun.offset = table.vec2("offset", {}, bounds::place);
    gun.mirrored = table.boolean("mirror", false);
    gun.times = table.integer("times", 0, {0, 1'000'000});
    gun.present = read_presence(table);
    gun.parent_phases = read_parent_phases(table);

    gun.direction = find_angle(table, "direction", bounds::angle);
    gun.sweep = read_angle(table, "sweep", bounds::turning);
    gun.length = table.fixed("length", {}, bounds::distance);
    gun.sprite = context.art(Kind::sprite, table, "sprite");
    gun.size = read_size(table, "size", gun.size, bounds::size);
    return gun;
}

}  // namespace

BulletId default_bullet(const TomlTable& table, std::string_view key, LoadContext& context) {
    const BulletId bullet = context.content().rules.bullet;
    if (!bullet)
        table.error(key, "this needs a default bullet; name one in rules.toml, or add bullets/orb.toml");
    return context.need(bullet);
}

std::vector<Gun> read_guns(const TomlTable& table, LoadContext& context) {
    std::vector<Gun> guns;
    if (table.has("pattern") || table.has("bullet")) {
        guns.push_back(read_plain_gun(table, context));
    } else {
        refuse_keys(table, {"delay", "every"}, "needs a \"pattern\" or a \"bullet\" beside it");
    }
    for (const TomlTable& entry : read_tables(table, "gun", limits::guns)) {
        Gun gun = read_gun(entry, context);
        guns.push_back(gun);
        if (!entry.boolean("both_sides", false)) continue;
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
