#include <fmt/format.h>

#include "logic/trigger_reader.hpp"
#include "mods/file_kinds.hpp"
#include "readers.hpp"
#include "walls/wall_images.hpp"

namespace starwake::load {
namespace {

struct PartEntry : Part {
    std::int32_t ring = 1;
    std::int32_t count = 1;
    Vec2 step;
    bool both_sides = false;
};

const Fields<PartEntry>& part_fields() {
    static const Fields<PartEntry> fields{
        "part",
        {
            {"monster", &PartEntry::monster, as::id<MonsterId>(), "The monster that is carried.",
             required("\"gunner\"")},
            {"offset", &PartEntry::offset, as::point(), "Its position from the parent's centre."},
            {"turn", &PartEntry::turn, as::angle(units::degrees),
             "Where round its parent it starts. The offset, the sprite and the guns turn with it."},
            {"orbit", &PartEntry::orbit, as::angle(units::turning), "It circles its parent at this rate."},
            {"swing", &PartEntry::swing, as::angle(units::between(-179, 179, "degrees")),
             "It swings this far round its parent to either side."},
            {"swing_seconds", &PartEntry::swing_ticks, as::period(), "The time of one swing there and back."},
            {"mirror", &PartEntry::mirrored, as::boolean(), "Flips all of it left to right."},
            {"shields", &PartEntry::shields, as::boolean(), "The parent takes no damage while it lives."},
            {"below", &PartEntry::below, as::boolean(), "It is drawn under its parent."},
            {"difficulties", &PartEntry::present, as::difficulties(), "It is there only on these.",
             by_default("all")},
            {"ring", &PartEntry::ring, as::whole(units::between(1, limits::parts)),
             "This many copies are spread evenly round the parent."},
            {"count", &PartEntry::count, as::whole(units::between(1, limits::parts)),
             "This many copies stand in a line, as the beads of an arm do."},
            {"step", &PartEntry::step, as::point(), "Added to the offset for each of the count."},
            {"both_sides", &PartEntry::both_sides, as::boolean(), "Adds a mirrored twin."},
        }};
    return fields;
}

bool ends_in_range(const PartEntry& line) {
    const auto end = [&](Fixed Vec2::*axis) {
        return to_double(line.offset.*axis) + to_double(line.step.*axis) * (line.count - 1);
    };
    return std::max(std::abs(end(&Vec2::x)), std::abs(end(&Vec2::y))) <= units::position.range.high;
}

std::vector<Part> read_parts(const TomlTable& table, LoadContext& context) {
    std::vector<Part> parts;
    for (const TomlTable& entry : table.tables("part", limits::parts)) {
        const PartEntry first = part_fields().read(entry, context);
        context.note_offspring(Offspring::Way::part, first.monster, entry.line("monster"));
        const std::uint64_t ring = first.ring;
        if (parts.size() + ring * first.count * (first.both_sides ? 2 : 1) > limits::parts) {
            entry.error("ring",
                        fmt::format("this takes the monster over the limit of {} parts", limits::parts));
            continue;
        }
        if (!ends_in_range(first)) {
            entry.error("step", "this puts a part outside -2048 to 2048; lower its \"count\" or \"step\"");
            continue;
        }
        for (std::uint64_t i = 0; i < ring * first.count && first.monster; ++i) {
            Part part = first;
            part.offset += first.step * static_cast<int>(i / ring);
            part.turn += Angle::from_raw(static_cast<std::uint32_t>((i % ring << 32U) / ring));
            parts.push_back(part);
            part.mirrored = !part.mirrored;
            if (first.both_sides) parts.push_back(part);
        }
    }
    if (!parts.empty()) context.source().parts_line = table.line("part");
    return parts;
}

void read_phase_path(const TomlTable& table, Phase& phase, LoadContext& context) {
    if (const PathId path = read_movement(table, context)) phase.path = path;
}

/// These keys may stand at the top of a monster even beside `[[phase]]` tables.
const Fields<Phase>& shared_phase_fields() {
    static const Fields<Phase> fields{
        "phase_shared",
        {
            {"score", &Phase::score, as::whole(units::score), "The score for beating it."},
            {"drops", &Phase::drops, as::list(as::id<PickupId>()), "These are left when it is beaten."},
            {"part", as::tables(part_fields(), limits::parts), "The monsters that it carries."},
        },
        {&movement_keys()},
        read_phase_path};
    return fields;
}

void finish_phase(const TomlTable& table, Phase& phase, LoadContext& context) {
    shared_phase_fields().read(table, phase, context);
    phase.guns = read_guns(table, context);
    phase.parts = read_parts(table, context);
}

/// These keys stand at the top of a monster only if it has no `[[phase]]` tables.
const Fields<Phase>& phase_body_fields() {
    static const Fields<Phase> fields{
        "phase_body",
        {
            {"health", &Phase::health, as::by_difficulty(as::whole(units::between(1, 10'000'000))),
             "The damage that it takes to beat it."},
            {"seconds", &Phase::time_limit, as::seconds(),
             "The phase ends unrewarded after this long; 0 is no limit."},
            {"bonus", &Phase::bonus, as::optional(as::whole(units::score)),
             "It falls with time, and is captured, times the chain, by beating the phase with no hit and no "
             "bomb.",
             by_default("by the rules")},
            {"guard", &Phase::guard, as::seconds(), "It takes no damage for this long at first."},
            {"background", &Phase::background, as::optional(as::table(background_fields())),
             "Fades in over the stage's background while the phase lasts."},
            {"cut_in", &Phase::cut_in, as::optional(as::table(cut_in_fields())),
             "A picture that sweeps by with the phase's name as it begins."},
            {"gun", as::tables(gun_keys(), limits::guns), "Its guns."},
        },
        {&shared_phase_fields(), &plain_gun_fields()},
        finish_phase};
    return fields;
}

const Fields<Phase>& phase_fields() {
    static const Fields<Phase> fields{"phase",
                                      {
                                          {"name", &Phase::name, as::words(), "The name of the phase."},
                                          {"trigger", as::tables(trigger_keys(), limits::monster_triggers),
                                           "These triggers work only in this phase."},
                                      },
                                      {&phase_body_fields(), &look_fields()}};
    return fields;
}

void read_listed_phases(const TomlTable& table, const std::vector<TomlTable>& entries, MonsterDef& monster,
                        LoadContext& context) {
    constexpr std::string_view misplaced =
        "belongs to a phase; put it under a [[phase]], where a gun is written [[phase.gun]]";
    refuse_fields(table, phase_body_fields(), misplaced);
    table.refuse({"pattern", "bullet"}, misplaced);
    monster.parts = read_parts(table, context);
    const Phase whole = shared_phase_fields().read(table, context);
    monster.phases.resize(entries.size());
    monster.phases.front().path = whole.path;
    monster.phases.back().score = whole.score;
    monster.phases.back().drops = whole.drops;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        Phase& phase = monster.phases[i];
        phase_fields().read(entries[i], phase, context);
        if (entries[i].has("sprite")) phase.look = read_look(entries[i], monster.id, context);
        phase_body_fields().read(entries[i], phase, context);
    }
}

void finish_monster(const TomlTable& table, MonsterDef& monster, LoadContext& context) {
    if (!table.has("name")) monster.name = monster.id;
    const bool only_walls = table.has("walls") && !table.has("sprite");
    monster.look = only_walls ? look_fields().read(table, context) : read_look(table, monster.id, context);
    check_inset(table, monster.size, monster.inset);
    if (monster.last_words) default_bullet(table, "last_words", context);
    for (const MonsterId piece : monster.splits_into) {
        context.note_offspring(Offspring::Way::split, piece, table.line("splits_into"));
    }
    const std::vector<TomlTable> entries = table.tables("phase", limits::phases);
    if (entries.empty()) {
        phase_body_fields().read(table, monster.phases.emplace_back(), context);
    } else {
        read_listed_phases(table, entries, monster, context);
    }
    read_monster_logic(table, monster, context);
}

WallMask mirrored(const WallMask& mask) {
    WallMask image{mask.width(), mask.height()};
    for (int y = 0; y < mask.height(); ++y) {
        mask.for_each_run(y, 0, mask.width(), [&](int begin, int end, Wall wall) {
            image.set_span(y, mask.width() - end, mask.width() - begin, wall);
        });
    }
    return image;
}

void read_carried_walls(const TomlValue& value, MonsterDef& monster, WallImages& images,
                        LoadContext& context) {
    const std::optional<std::string> name = value.text(limits::text_bytes);
    if (!name) return;
    const std::string id = std::string{carried_prefix} + wall_image_id(*name);
    const File* image = context.files().find(Kind::walls, id);
    if (image == nullptr)
        return value.error(
            fmt::format("there is no wall image \"{}\"; put it in monsters/, beside this file", *name));
    context.source().walls = id;
    context.source().uses.emplace(Kind::walls, id);
    monster.walls = images.mask(*image, true);
    if (!monster.walls) return;
    monster.mirrored_walls = std::make_shared<const WallMask>(mirrored(*monster.walls));
    monster.size = {monster.walls->width(), monster.walls->height()};
}

}  // namespace

void read_monster(const TomlTable& table, MonsterDef& monster, WallImages& images, LoadContext& context) {
    if (const std::optional<TomlValue> walls = table.find("walls"))
        read_carried_walls(*walls, monster, images, context);
    monster_fields().read(table, monster, context);
}

const Fields<MonsterDef>& monster_fields() {
    static const Fields<MonsterDef> fields{
        "monster",
        {
            {"name", &MonsterDef::name, as::words(), "Shown for a boss.", by_default("the ID")},
            {"size", &MonsterDef::size, as::size(units::size),
             "It is drawn at this size. With `walls`, the default is their size."},
            {"inset", &MonsterDef::inset, as::size(units::distance, "[x, y]"),
             "Taken off each side to give the box that is hit."},
            {"role", &MonsterDef::role,
             as::choice<Role>({"normal", "obstacle", "scenery", "midboss", "boss"}),
             "An obstacle stops shots and cannot be destroyed. Scenery hits nothing and is hit by nothing, "
             "but may carry guns and parts."},
            {"rides_scroll", &MonsterDef::rides_scroll, as::boolean(), "It moves with the walls."},
            {"ground", &MonsterDef::ground, as::boolean(), "Shots hit it, but ships fly over it."},
            {"buried", &MonsterDef::buried, as::boolean(),
             "It lies still, harmless and safe, until no soft rock covers its centre."},
            {"walls", as::text().type,
             "The name of an image beside this file: walls that it carries, centred on it and a pixel to a "
             "px. It then has a picture only if `sprite` names one."},
            {"last_words", &MonsterDef::last_words, as::id<PatternId>(),
             "This pattern's first tick is fired where the monster is shot down, mirrored and turned as its "
             "guns are."},
            {"splits_into", &MonsterDef::splits_into, as::list(as::id<MonsterId>()),
             "These are left where it is shot down. Every second one is mirrored."},
            {"variables", as::variables().type, "Each monster of the kind has its own copy of these."},
            {"trigger", as::tables(trigger_keys(), limits::monster_triggers),
             "These triggers work in all its phases."},
            {"music", &MonsterDef::music, as::art(Kind::music), "Replaces the stage's music while it lives."},
            {"death_sound", &MonsterDef::death_sound, as::art(Kind::sound), "Played when it is shot down.",
             by_default("an explosion that suits its size")},
            {"terrain", &MonsterDef::terrain, as::table(terrain_changes_fields()),
             "How the walls that it carries are painted.", by_default("as the stage's are")},
            {"phase", as::tables(phase_fields(), limits::phases), "Its phases, in order.",
             by_default("one, from the keys at the top of the file")},
        },
        {&look_fields(), &phase_body_fields()},
        finish_monster};
    return fields;
}

}  // namespace starwake::load
