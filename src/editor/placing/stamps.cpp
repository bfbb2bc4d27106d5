#include "stamps.hpp"

#include <starwake/view/layout.hpp>

#include <fmt/format.h>

#include <cctype>

#include "tracer.hpp"

namespace starwake::editor::placing {
namespace {

enum class Group : std::uint8_t { mod, fliers, ground, bosses, obstacles, landmarks, parts };

/// Returns those that a monster carries, launches or leaves.
std::vector<MonsterId> helpers_of(const MonsterDef& monster) {
    std::vector<MonsterId> ids = monster.splits_into;
    for (const Part& part : monster.parts) ids.push_back(part.monster);
    for (const TriggerDef& trigger : monster.logic.triggers) ids.push_back(trigger.spawn);
    for (const Phase& phase : monster.phases) {
        for (const Part& part : phase.parts) ids.push_back(part.monster);
        for (const Gun& gun : phase.guns) ids.push_back(gun.launch);
    }
    std::erase(ids, MonsterId{});
    return ids;
}

/// Says for each monster whether it is another's helper, which no stage's waves bring.
std::vector<bool> find_helpers(const Content& content) {
    std::vector<bool> helps(content.monsters.all.size());
    for (const MonsterDef& monster : content.monsters.all) {
        for (const MonsterId id : helpers_of(monster)) helps[id.index] = true;
    }
    for (const StageDef& stage : content.stages.all) {
        for (const Arrival& arrival : stage.arrivals) helps[arrival.monster.index] = false;
        for (const Arrival& arrival : stage.repeating) helps[arrival.monster.index] = false;
    }
    return helps;
}

/// Says whether a definition reads the variable in an expression, or assigns to it.
bool names_variable(const Value& value, const std::string& name) {
    const std::string text = load::lowercase(value.text());
    for (std::size_t at = text.find('$' + name); at != std::string::npos;
         at = text.find('$' + name, at + 1)) {
        const char next = text[at + 1 + name.size()];
        if (next != '_' && std::isalnum(static_cast<unsigned char>(next)) == 0) return true;
    }
    return value.find({"set", name}) != nullptr || value.find({"add", name}) != nullptr ||
           std::ranges::any_of(value.items(), [&](const Value& item) { return names_variable(item, name); });
}

Group group_of(const MonsterDef& monster) {
    if (monster.is_boss()) return Group::bosses;
    if (monster.role != Role::normal || monster.walls) return Group::obstacles;
    return monster.rides_scroll || monster.ground ? Group::ground : Group::fliers;
}

std::string describe_monster(const MonsterDef& monster) {
    const Phase& phase = monster.phases.front();
    std::string words;
    if (monster.is_boss()) {
        words = fmt::format("{}: a {} with {} {}. The stage waits until it is beaten.",
                            monster.name.empty() ? monster.id : monster.name,
                            monster.role == Role::boss ? "boss" : "mid-boss", monster.phases.size(),
                            monster.phases.size() == 1 ? "phase" : "phases");
    } else if (monster.role == Role::normal) {
        words = fmt::format("Health {}, {} points.", phase.health[Difficulty::normal], phase.score);
    } else {
        words = monster.role == Role::obstacle ? "It cannot be destroyed." : "It cannot be hit.";
    }
    if (!monster.is_boss() && !phase.guns.empty()) words += " It fires.";
    if (monster.rides_scroll) words += " It moves with the terrain.";
    if (monster.walls) words += " It carries walls.";
    if (monster.buried) words += " It waits under soft rock.";
    return words;
}

Stamp landmark_stamp(const Landmark& landmark) {
    Value piece = Value::table({{"sprite", landmark.sprite},
                                {"size", px_value(view::to_point(landmark.size))},
                                {"speed", px_value(to_float(landmark.speed) * ticks_per_second)}});
    set_unless(piece, "opacity", std::round(to_double(landmark.opacity) * 100) / 100, 1);
    return {Sort::landmark, landmark.sprite, "It drifts by behind everything, and does not affect play.",
            piece};
}

void add_landmarks(std::vector<Stamp>& stamps, const Content& content, const EditorState& state) {
    const auto add = [&](const Landmark& landmark) {
        if (std::ranges::count(stamps, landmark.sprite, &Stamp::name) == 0)
            stamps.push_back(landmark_stamp(landmark));
    };
    for (const auto& [id, file] : state.document.files().all(load::Kind::sprite)) {
        if (!file.from_mod) continue;
        const gfx::Size natural = state.context.art.natural_size(id);
        const gfx::Size size = natural * (300 / std::max({natural.width, natural.height, 1.0f}));
        add({id, from_double(std::max(size.width, 1.0f), std::max(size.height, 1.0f))});
    }
    for (const StageDef& stage : content.stages.all) std::ranges::for_each(stage.landmarks, add);
}

Value timed(const Value& piece, Ticks at) {
    Value result = Value::table({{"at", seconds_value(at)}});
    for (std::size_t i = 0; i < piece.keys().size(); ++i) result.set({piece.keys()[i]}, piece.items()[i]);
    return result;
}

/// An Entry is how a monster comes into the field.
struct Entry {
    Point start;
    bool from_above = false, mirrored = false;
    Trace trace;
};

/// Returns the first way by which its own path brings it in: from above, from the nearer side, or else none.
Entry entry_of(Figure monster, const EditorState& state, float x, float y) {
    const Point half = view::to_point(monster->extent()) * 0.5f;
    const bool on_right = x > field_width / 2.0f;
    Tracer tracer{*monster.content, *state.stage(), state.run.difficulty};
    const float side = on_right ? field_width + half.x : -half.x;
    for (Entry entry :
         {Entry{{x, -half.y}, true}, Entry{{side, y}, false, on_right}, Entry{{side, y}, false, !on_right}}) {
        const Vec2 start = from_double(entry.start.x, entry.start.y);
        entry.trace = tracer.trace({1, monster.id, {start.x, start.x}, {start.y, start.y}, entry.mirrored});
        if (entry.trace.enters) return entry;
    }
    return {{x, y}};
}

Value flier_at(Value wave, Figure monster, const EditorState& state, Point at, std::optional<Ticks> now) {
    constexpr float side_height = 160;
    const Ground ground{state};
    const Point in_field = now ? stage_to_field(ground.stage(), *now, at) : Point{at.x, side_height};
    const Entry entry = entry_of(monster, state, in_field.x, in_field.y);
    wave.set({"x"}, px_value(entry.start.x));
    if (!entry.from_above) wave.set({"y"}, px_value(entry.start.y));
    set_unless(wave, "mirror", entry.mirrored, false);
    if (!now) {
        // It starts from the far end, so that it is not taken for one that stands in the opening view.
        wave = timed(wave, editor::length_of(ground.stage()));
        wave = ground.shifted(Sort::wave, wave, {{0, at.y - ground.place_of(Sort::wave, wave).y}});
        // Where the scroll stands still, many times share the place.
        const Ticks clock =
            clock_at(ground.stage(), field_top(ground.stage(), ticks_in(wave, "at")), state.playhead.clock);
        wave.set({"at"}, seconds_value(clock));
        return wave;
    }
    const std::vector<Point>& way = entry.trace.points;
    const auto there = std::ranges::find_if(way, [&](Point point) {
        return entry.from_above ? entry.start.y + point.y >= in_field.y
                                : std::abs(point.x) >= std::abs(in_field.x - entry.start.x);
    });
    const auto flown = static_cast<Ticks>(there - way.begin());
    if (monster->is_boss()) return timed(wave, *now);
    if (there == way.end() || flown >= *now) {
        wave.set({"x"}, px_value(in_field.x));
        wave.set({"y"}, px_value(in_field.y));
        return timed(wave, *now);
    }
    wave.set({entry.from_above ? "x" : "y"},
             px_value(entry.from_above ? in_field.x - there->x : in_field.y - there->y));
    return timed(wave, *now - flown);
}

Value rider_at(Value wave, const Ground& ground, Point at) {
    wave = timed(wave, 0);
    wave.set({"x"}, px_value(at.x));
    return ground.pinned(ground.shifted(Sort::wave, wave, {{0, at.y - ground.place_of(Sort::wave, wave).y}}));
}

std::vector<NewPiece> wave_at(Value wave, const EditorState& state, Point at, std::optional<Ticks> now) {
    const Ground ground{state};
    const Figure monster = ground.monster_of(wave);
    if (!monster) throw UserError{"That monster cannot be placed until the mod's faults are mended."};
    wave = monster->rides_scroll ? rider_at(std::move(wave), ground, at)
                                 : flier_at(std::move(wave), monster, state, at, now);
    if (!monster->is_boss()) return {{Sort::wave, wave}};
    wave.set({"hold"}, true);
    constexpr Ticks warning_ticks = 3 * ticks_per_second;
    const Ticks comes = ticks_in(ground.unpinned(wave), "at");
    if (comes < warning_ticks) return {{Sort::wave, wave}};
    return {{Sort::wave, wave},
            {Sort::notice, Value::table({{"at", seconds_value(comes - warning_ticks)},
                                         {"seconds", seconds_value(warning_ticks)},
                                         {"text", monster->name.empty() ? monster->id : monster->name},
                                         {"style", "warning"}})}};
}

}  // namespace

std::vector<Stamp> event_stamps() {
    return {{Sort::notice, "Notice", "Words for the player, beside the field.",
             Value::table({{"text", "Good luck!"}})},
            {Sort::notice, "Warning", "Large words across the field.",
             Value::table({{"seconds", 3}, {"text", "Danger ahead"}, {"style", "warning"}})},
            {Sort::scroll, "Scroll", "Changes the speed of the scroll from here on.",
             Value::table({{"seconds", 2}, {"speed", 120}})},
            {Sort::trigger, "Trigger", "Does something at this time. It starts by shaking the field.",
             Value::table({{"shake", 6}})}};
}

Value variables_needed(const Value& wave, const EditorState& state) {
    const Figure monster = Ground{state}.monster_of(wave);
    const Document& document = state.document;
    std::vector<MonsterId> family;
    if (monster) family.push_back(monster.id);
    std::vector<const Value*> files;
    for (std::size_t i = 0; i < family.size(); ++i) {
        const MonsterDef& member = monster.content->monsters[family[i]];
        if (const Value* file = document.get({load::Kind::monster, member.id})) files.push_back(file);
        for (const MonsterId id : helpers_of(member)) {
            if (std::ranges::count(family, id) == 0) family.push_back(id);
        }
    }
    Value needed;
    for (const StageDef& stage : state.catalogue()->stages.all) {
        for (const VariableDef& variable : stage.logic.variables) {
            const std::string name = load::lowercase(variable.name);
            const auto needs = [&](const Value* file) {
                return !file->find({"variables", name}) && names_variable(*file, name);
            };
            if (document.get(state.stage_file(), {"variables", name}) != nullptr ||
                !std::ranges::any_of(files, needs))
                continue;
            if (const Value* first = document.get({load::Kind::stage, stage.id}, {"variables", name}))
                needed.set({name}, *first);
        }
    }
    return needed;
}

std::vector<Shelf> shelves_of(const Content& catalogue, const EditorState& state) {
    std::vector<Shelf> shelves{{"In this mod", 4},        {"Fliers"},    {"On walls and ground"}, {"Bosses"},
                               {"Obstacles and scenery"}, {"Landmarks"}, {"Parts and helpers", 0}};
    const auto shelf = [&](Group group) -> std::vector<Stamp>& {
        return shelves.at(static_cast<std::size_t>(group)).stamps;
    };
    const std::vector<bool> helps = find_helpers(catalogue);
    for (std::size_t i = 0; i < helps.size(); ++i) {
        const MonsterDef& monster = catalogue.monsters.all[i];
        if (monster.phases.empty()) continue;
        const bool in_mod = state.document.is_in_mod({load::Kind::monster, monster.id});
        shelf(helps[i] && !monster.is_boss() ? Group::parts
              : in_mod                       ? Group::mod
                                             : group_of(monster))
            .push_back(
                {Sort::wave, monster.id, describe_monster(monster), Value::table({{"monster", monster.id}})});
    }
    // The game's plain monsters, which belong to no one stage, have names of one word.
    for (const Group group : {Group::fliers, Group::ground, Group::bosses, Group::obstacles})
        std::stable_partition(shelf(group).begin(), shelf(group).end(),
                              [](const Stamp& stamp) { return stamp.name.find('_') == std::string::npos; });
    add_landmarks(shelf(Group::landmarks), catalogue, state);
    return shelves;
}

std::vector<NewPiece> pieces_from(const Stamp& stamp, const EditorState& state, Point at,
                                  std::optional<Ticks> now) {
    const StageDef& stage = *state.stage();
    at = {std::clamp<float>(at.x, 0, field_width), std::clamp<float>(at.y, extent_of(stage).y, field_height)};
    if (stamp.sort == Sort::wave) return wave_at(stamp.piece, state, at, now);
    // A landmark is over its place when that is in the middle of the field.
    const float above = stamp.sort == Sort::landmark ? field_height / 2.0f : 0;
    const Ticks clock = now.value_or(clock_at(stage, at.y - above, state.playhead.clock));
    Value piece = timed(stamp.piece, clock);
    if (stamp.sort == Sort::landmark) {
        piece.set({"x"}, px_value(at.x));
        piece.set({"y"}, px_value(stage_to_field(stage, clock, at).y));
    }
    return {{stamp.sort, piece}};
}

}  // namespace starwake::editor::placing
