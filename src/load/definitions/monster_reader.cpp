#include <fmt/format.h>

#include "readers.hpp"

namespace starwake::load {
namespace {

Part read_part(const TomlTable& table, LoadContext& context) {
    Part part;
    require_key(table, "monster", "\"gunner\"");
    part.monster = context.id<MonsterId>(table, "monster");
    context.note_offspring(Offspring::Way::part, part.monster, table.line("monster"));
    part.offset = table.vec2("offset", {}, bounds::place);
    part.turn = read_angle(table, "turn", bounds::angle);
    part.orbit = read_angle(table, "orbit", bounds::turning);
    part.mirrored = table.boolean("mirror", false);
    part.shields = table.boolean("shields", false);
    part.below = table.boolean("below", false);
    part.present = read_presence(table);
    return part;
}

std::vector<Part> read_parts(const TomlTable& table, LoadContext& context) {
    std::vector<Part> parts;
    for (const TomlTable& entry : read_tables(table, "part", limits::parts)) {
        const Part first = read_part(entry, context);
        const std::uint64_t ring = entry.integer("ring", 1, {1, limits::parts});
        const bool both_sides = entry.boolean("both_sides", false);
        if (parts.size() + ring * (both_sides ? 2 : 1) > limits::parts) {
            entry.error("ring",
                        fmt::format("this takes the monster over the limit of {} parts", limits::parts));
            continue;
        }
        for (std::uint64_t i = 0; i < ring && first.monster; ++i) {
            Part part = first;
            part.turn += Angle::from_raw(static_cast<std::uint32_t>((i << 32U) / ring));
            parts.push_back(part);
            part.mirrored = !part.mirrored;
            if (both_sides) parts.push_back(part);
        }
    }
    if (!parts.empty()) context.source().parts_line = table.line("part");
    return parts;
}

/// The keys that stand for the whole monster even beside `[[phase]]` tables.
void read_path_and_rewards(const TomlTable& table, Phase& phase, LoadContext& context) {
    if (const PathId path = read_movement(table, context)) phase.path = path;
    phase.score = table.integer("score", phase.score, bounds::score);
    if (table.has("drops")) phase.drops = context.ids<PickupId>(table, "drops");
}

void read_phase(const TomlTable& table, Phase& phase, LoadContext& context) {
    phase.health = read_by_difficulty(table, "health", phase.health, whole_within(bounds::health));
    phase.time_limit = read_time(table, "seconds", 0);
    phase.guard = read_time(table, "guard", 0);
    read_path_and_rewards(table, phase, context);
    phase.guns = read_guns(table, context);
    phase.parts = read_parts(table, context);
}

void read_listed_phases(const TomlTable& table, const std::vector<TomlTable>& entries, MonsterDef& monster,
                        LoadContext& context) {
    refuse_keys(table, {"health", "seconds", "guard", "gun", "pattern", "bullet"},
                "belongs to a phase; put it under a [[phase]], where a gun is written [[phase.gun]]");
    monster.parts = read_parts(table, context);
    Phase whole;
    read_path_and_rewards(table, whole, context);
    monster.phases.resize(entries.size());
    monster.phases.front().path = whole.path;
    monster.phases.back().score = whole.score;
    monster.phases.back().drops = whole.drops;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Phase& phase = monster.phases[i];
        phase.name = read_words(entries[i], "name");
        if (entries[i].has("sprite")) phase.look = read_look(entries[i], monster.id, context);
        read_phase(entries[i], phase, context);
    }
}

}  // namespace

void read_monster(const TomlTable& table, MonsterDef& monster, LoadContext& context) {
    monster.name = read_words(table, "name", monster.id);
    monster.look = read_look(table, monster.id, context);
    monster.size = read_size(table, "size", monster.size, bounds::size);
    monster.inset = read_inset(table, monster.size);
    monster.role = table.choice("role", monster.role, {"normal", "obstacle", "scenery", "midboss", "boss"});
    monster.rides_scroll = table.boolean("rides_scroll", false);
    monster.last_words = context.id<PatternId>(table, "last_words");
    if (monster.last_words) default_bullet(table, "last_words", context);
    monster.splits_into = context.ids<MonsterId>(table, "splits_into");
    for (const MonsterId piece : monster.splits_into) {
        context.note_offspring(Offspring::Way::split, piece, table.line("splits_into"));
    }
    monster.music = context.art(Kind::music, table, "music");
    monster.death_sound = context.art(Kind::sound, table, "death_sound");

    const std::vector<TomlTable> entries = read_tables(table, "phase", limits::phases);
    if (entries.empty()) {
        read_phase(table, monster.phases.emplace_back(), context);
    } else {
        read_listed_phases(table, entries, monster, context);
    }
}

}  // namespace starwake::load
