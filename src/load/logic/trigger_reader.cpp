#include "trigger_reader.hpp"

#include <fmt/format.h>

#include "definitions/readers.hpp"

namespace starwake::load {
namespace {

/// A scripted move stays this near to the field, with room for two ships side by side.
constexpr int flight_margin = 128;

const Fields<SpokenLine>& spoken_line_fields() {
    static const Fields<SpokenLine> fields{
        "say",
        {
            {"speaker", &SpokenLine::speaker, as::words(), "The name above the words."},
            {"portrait", &SpokenLine::portrait, as::art(Kind::sprite),
             "The square picture beside the words."},
            {"text", &SpokenLine::text, as::words(), "The words, in up to 300 bytes.",
             required("\"Turn back.\"")},
            {"seconds", &SpokenLine::ticks, as::period(), "The next line comes after this long."},
            {"side", &SpokenLine::side, as::choice<SpeakerSide>({"left", "right"}),
             "Where the portrait stands."},
            {"colour", &SpokenLine::colour, as::colour(), "The colour of the name and the frame."},
        },
        {},
        [](const TomlTable& table, SpokenLine& line, LoadContext&) {
            if (line.text.size() <= limits::spoken_bytes) return;
            table.error("text", fmt::format("\"text\" is over the limit of {} bytes; make two lines of it",
                                            limits::spoken_bytes));
        }};
    return fields;
}

const Fields<Conditions>& condition_fields() {
    static const Fields<Conditions> fields{
        "trigger_conditions",
        {
            {"on", &Conditions::on,
             as::optional(as::choice<Occasion>({"started", "killed", "part_lost", "phase_begun",
                                                "phase_beaten", "timed_out", "pickup_taken", "rock_dug",
                                                "uncovered", "ship_hit", "cleared"})),
             "It fires each time that this happens."},
            {"monster", &Conditions::monster, as::id<MonsterId>(),
             "With `on`: it must happen to a monster of this kind."},
            {"pickup", &Conditions::pickup, as::id<PickupId>(),
             "With `on = \"pickup_taken\"`: it must be this pickup."},
            {"at", &Conditions::at, as::optional(as::seconds()),
             "It fires at this time on the stage's clock, or in the monster's phase."},
            {"every", &Conditions::every, as::seconds(),
             "It fires this often, from `at` if that is given; 0 is never."},
            {"when", &Conditions::when, as::expression(), "This must be true."},
            {"health_below", &Conditions::health_below, as::optional(as::number(units::fraction)),
             "The monster must have less than this share of its phase's health."},
            {"place", &Conditions::place, as::optional(area_edges()),
             "The monster's centre must be in here. In a stage it is a ship's, or with `on` the event's "
             "place."},
            {"times", &Conditions::times, as::whole(units::between(0, 1'000'000)),
             "It fires at most this many times; 0 is without end."},
            {"difficulties", &Conditions::present, as::difficulties(), "It fires only on these.",
             by_default("all")},
        }};
    return fields;
}

const Fields<Actions>& fight_action_fields() {
    static const Fields<Actions> fields{
        "trigger_fight",
        {
            {"set", &Actions::set, as::assignments(), "Gives variables these values."},
            {"add", &Actions::add, as::assignments(), "Adds to variables, after `set`."},
            {"x", &Actions::x, as::expression(units::position), "Where the actions take place.",
             by_default("`\"$x\"`")},
            {"y", &Actions::y, as::expression(units::position), "Where the actions take place.",
             by_default("`\"$y\"`")},
            {"spawn", &Actions::spawn, as::id<MonsterId>(), "Brings this monster."},
            {"fire", &Actions::fire, as::id<PatternId>(),
             "Fires this pattern to its end. A living monster carries it along, until its phase ends."},
            {"bullet", &Actions::bullet, as::id<BulletId>(), "Fired wherever that pattern names none.",
             by_default("that of `rules.toml`")},
            {"mirror", &Actions::mirrored, as::boolean(), "Flips what is spawned or fired left to right."},
            {"drop", &Actions::drops, as::list(as::id<PickupId>()), "Leaves these pickups."},
            {"score", &Actions::score, as::expression(units::score), "Awards this, times the multiplier."},
            {"target", &Actions::target, as::id<MonsterId>(),
             "The next four act on every monster of this kind.", by_default("the trigger's own monster")},
            {"phase", &Actions::phase, as::expression(units::between(1, limits::phases)),
             "Begins this phase afresh, with no reward for the last."},
            {"path", &Actions::path, as::id<PathId>(),
             "Flies this path from here. With `spawn`, the new monster does."},
            {"destroy", &Actions::destroy, as::boolean(),
             "Shoots it down, with its last phase's score and drops."},
            {"vanish", &Actions::vanish, as::boolean(), "Removes it, and leaves nothing."},
        }};
    return fields;
}

const Fields<Actions>& stage_action_fields() {
    static const Fields<Actions> fields{
        "trigger_stage",
        {
            {"scroll_speed", &Actions::scroll_speed, as::expression(units::scroll_speed),
             "Changes the scroll to this speed, until the next `[[scroll]]` begins."},
            {"scroll_seconds", &Actions::scroll_ticks, as::period(), "How long that change takes."},
            {"hold", &Actions::hold, as::optional(as::boolean()),
             "Stops the clock and the scroll, or frees them. With `spawn`, they wait until the new monster "
             "is gone."},
            {"next_stage", &Actions::next_stage, branch_stage(),
             "This stage follows, once the present one is cleared."},
            {"end", &Actions::end, as::optional(as::choice<Ending>({"cleared", "lost"})),
             "Clears the stage now, or ends the run with no continue."},
            {"dig", &Actions::dig, as::expression(units::radius), "Takes the soft rock within this radius."},
            {"build", &Actions::build, as::expression(units::radius),
             "Fills free space within this radius with soft rock."},
            {"paint", &Actions::paint, as::optional(as::choice<Material>({"free", "rock", "soft", "fence"})),
             "Turns whatever is within `radius` or `size` into this."},
            {"radius", &Actions::radius, as::expression(units::radius), "The circle that is painted."},
            {"size", &Actions::size, as::optional(as::size(units::between(1, field_height, "px"))),
             "The box that is painted."},
        }};
    return fields;
}

const Fields<Actions>& show_action_fields() {
    const auto flight_point = [] {
        return as::optional(as::point(units::between(-flight_margin, field_height + flight_margin, "px")));
    };
    static const Fields<Actions> fields{
        "trigger_show",
        {
            {"music", &Actions::music, as::optional(as::art(Kind::music)),
             "Plays this for the rest of the stage; `\"\"` is silence."},
            {"sound", &Actions::sound, as::art(Kind::sound), "Plays this once."},
            {"shake", &Actions::shake, as::number(units::between(0, 16, "px")), "Shakes the field."},
            {"blast", &Actions::blast, as::number(units::between(0, 512, "px")),
             "Shows a harmless explosion of this size."},
            {"background", &Actions::background, as::optional(as::table(background_fields())),
             "Replaces the background for the rest of the stage."},
            {"notice", &Actions::notice, as::words(), "Shows these words, as a stage's `[[notice]]` does."},
            {"notice_style", &Actions::notice_style,
             as::choice<NoticeStyle>({"hint", "warning", "from_behind"}), "How they are shown."},
            {"notice_seconds", &Actions::notice_ticks, as::period(), "They stay for this long."},
            {"say", &Actions::say, as::list(as::table(spoken_line_fields())), "The lines of a dialogue."},
            {"pause", &Actions::pause, as::boolean(),
             "The fight waits for the dialogue. Otherwise it is chatter over the fight."},
            {"fly_from", &Actions::fly_from, flight_point(), "Flies the ships from here.",
             by_default("where they are")},
            {"fly_to", &Actions::fly_to, flight_point(),
             "Flies the ships to here. Outside the stage's `area`, they stay until the next stage or move.",
             by_default("the stage's `start`")},
            {"fly_seconds", &Actions::fly_ticks, as::period(), "The flight takes this long."},
            {"fly_ease", &Actions::fly_ease, as::choice<Ease>({"none", "in", "out", "both"}),
             "Makes its start or its stop gentle."},
        }};
    return fields;
}

const Fields<TriggerDef>& trigger_fields() {
    static const Fields<TriggerDef> fields{
        "trigger",
        {{"name", &TriggerDef::name, as::text(), "F3 shows this when it fires.",
          by_default("its line in the file")}},
        {&condition_fields(), &fight_action_fields(), &stage_action_fields(), &show_action_fields()}};
    return fields;
}

void check_conditions(const TomlTable& table, const Conditions& conditions, bool of_monster) {
    if (table.has("on")) {
        table.refuse({"at", "every"}, "and \"on\" each need a [[trigger]] of their own");
    } else {
        table.refuse(
            {"monster", "pickup"},
            "narrows an \"on\", and there is none; \"spawn\" brings a monster, and \"drop\" a pickup");
    }
    if (std::ranges::none_of(std::array{"on", "at", "every", "when", "health_below", "place"},
                             [&](const char* key) { return table.has(key); })) {
        table.error("when",
                    "this trigger never fires; give it \"on\", \"at\", \"every\", \"when\", \"health_below\" "
                    "or \"place\"");
    }
    if (!of_monster) table.refuse({"health_below"}, "belongs in a monster's trigger; a stage has no health");
    if (!conditions.on) return;
    const Occasion on = *conditions.on;
    if (on != Occasion::pickup_taken) table.refuse({"pickup"}, "needs on = \"pickup_taken\"");
    if (on == Occasion::pickup_taken || on == Occasion::rock_dug || on == Occasion::ship_hit ||
        on == Occasion::cleared)
        table.refuse({"monster"}, "cannot narrow this \"on\", which happens to no monster");
    if (of_monster && on == Occasion::cleared)
        table.error("on", "no monster is left when a stage is cleared; put this trigger in the stage");
}

void check_companions(const TomlTable& table) {
    const auto need = [&](std::initializer_list<std::string_view> keys, std::string_view other) {
        if (!table.has(other)) table.refuse(keys, fmt::format("needs \"{}\" beside it", other));
    };
    need({"bullet"}, "fire");
    need({"scroll_seconds"}, "scroll_speed");
    need({"radius", "size"}, "paint");
    need({"notice_style", "notice_seconds"}, "notice");
    need({"pause"}, "say");
    if (!table.has("fly_from")) need({"fly_seconds", "fly_ease"}, "fly_to");
    if (table.has("paint") && table.has("radius") == table.has("size"))
        table.error("paint", "\"paint\" needs either a \"radius\" or a \"size\"");
}

void check_actions(const TomlTable& table, Actions& actions, const MonsterDef* owner, LoadContext& context) {
    check_companions(table);
    if (actions.fire && !table.has("bullet")) actions.bullet = default_bullet(table, "fire", context);
    if (actions.fire && actions.bullet && context.content().bullets[actions.bullet].is_laser())
        table.error("bullet", "a pattern cannot fire a laser");
    if (owner == nullptr && !table.has("target")) {
        constexpr std::string_view reason = "needs a \"target\" in a stage, to say which monsters are meant";
        table.refuse({"phase", "destroy", "vanish"}, reason);
        if (!table.has("spawn")) table.refuse({"path"}, reason);
    }
    if (const auto phase = table.find("phase");
        phase && !phase->is_text() && actions.phase && owner != nullptr && !table.has("target"))
        phase->integer({1, static_cast<double>(owner->phases.size())});
    for (const auto& [key, point] :
         {std::pair{"fly_from", actions.fly_from}, std::pair{"fly_to", actions.fly_to}}) {
        if (point && point->x > field_width + flight_margin)
            table.error(key, fmt::format("\"{}\" must be within {} px of the field", key, flight_margin));
    }
}

void note_effects(const Actions& actions, LogicSource& source) {
    source.ends_stage = source.ends_stage || actions.end == Ending::cleared;
    source.opens_routes = source.opens_routes || actions.end == Ending::cleared || actions.scroll_speed ||
                          actions.paint == Material::free || actions.paint == Material::soft ||
                          actions.fly_to;
}

void read_triggers(const TomlTable& table, Logic& logic, const MonsterDef* owner,
                   std::optional<std::uint8_t> phase, LoadContext& context) {
    const std::size_t most = owner != nullptr ? limits::monster_triggers : limits::stage_triggers;
    for (const TomlTable& entry : table.tables("trigger", most)) {
        if (logic.triggers.size() == most)
            entry.error("", fmt::format("this takes the monster over the limit of {} triggers", most));
        TriggerDef& trigger = logic.triggers.emplace_back();
        trigger.name = fmt::format("line {}", entry.line());
        trigger.in_phase = phase;
        trigger_fields().read(entry, trigger, context);
        condition_fields().read(entry, trigger, context);
        for (const auto* fields : {&fight_action_fields(), &stage_action_fields(), &show_action_fields()})
            fields->read(entry, trigger, context);
        check_conditions(entry, trigger, owner != nullptr);
        check_actions(entry, trigger, owner, context);
        note_effects(trigger, context.source().logic);
    }
}

void read_logic(const TomlTable& table, Logic& logic, const MonsterDef* owner, LoadContext& context) {
    if (const std::optional<TomlValue> value = table.find("variables"))
        as::variables().read(*value, logic.variables, context);
    read_triggers(table, logic, owner, std::nullopt, context);
}

}  // namespace

const TableInfo& trigger_keys() {
    return trigger_fields();
}

const Fields<Medal>& medal_fields() {
    static const Fields<Medal> fields{
        "medal",
        {
            {"text", &Medal::text, as::words(), "What the player must do.", required("\"Never be hit\"")},
            {"when", &Medal::when, as::expression(), "It is won if this is true as the stage is cleared.",
             required("\"$hits == 0\"")},
        }};
    return fields;
}

Codec<StageId> branch_stage() {
    const Codec<StageId> plain = as::id<StageId>();
    return {plain.type, [read = plain.read](const TomlValue& value, StageId& stage, LoadContext& context) {
                if (!read(value, stage, context)) return false;
                context.source().logic.branches.insert(context.content().stages[stage].id);
                return true;
            }};
}

void read_stage_logic(const TomlTable& table, StageDef& stage, LoadContext& context) {
    read_logic(table, stage.logic, nullptr, context);
}

void read_monster_logic(const TomlTable& table, MonsterDef& monster, LoadContext& context) {
    read_logic(table, monster.logic, &monster, context);
    // The list of phases has been read once, and any fault in it has been reported.
    const std::optional<TomlValue> phases = table.find("phase");
    std::uint8_t number = 0;
    for (const TomlValue& phase : phases ? phases->items() : std::vector<TomlValue>{}) {
        if (phase.is_table()) read_triggers(*phase.table(), monster.logic, &monster, number++, context);
    }
}

}  // namespace starwake::load
