#include <fmt/format.h>

#include <algorithm>

#include <starwake/content/endless.hpp>

#include "logic/trigger_reader.hpp"
#include "mods/file_kinds.hpp"
#include "mods/missing_file.hpp"
#include "readers.hpp"
#include "wave_reader.hpp"

namespace starwake::load {
namespace {

const Fields<ScrollChange>& scroll_fields() {
    static const Fields<ScrollChange> fields{
        "scroll",
        {
            {"at", &ScrollChange::at, as::seconds(), "When the change begins."},
            {"seconds", &ScrollChange::ticks, as::period(), "How long the change takes."},
            {"speed", &ScrollChange::speed, as::scroll_speed(), "The new speed.", required("60")},
        }};
    return fields;
}

void read_scroll_changes(const TomlTable& table, StageDef& stage, LoadContext& context) {
    std::vector<std::pair<ScrollChange, TomlTable>> changes;
    for (const TomlTable& entry : table.tables("scroll", limits::list_items)) {
        changes.emplace_back(scroll_fields().read(entry, context), entry);
    }
    std::ranges::stable_sort(changes, {}, [](const auto& change) { return change.first.at; });
    Ticks free_from = 0;
    for (const auto& [change, entry] : changes) {
        if (change.at < free_from) {
            entry.error("at",
                        fmt::format("the scroll's last change goes on until {:g} s; begin this one no sooner",
                                    free_from / double{ticks_per_second}));
            continue;
        }
        stage.scroll_changes.push_back(change);
        free_from = change.at + change.ticks;
    }
}

bool read_area(const TomlValue& value, Box& area, LoadContext& /*context*/) {
    if (const std::vector<TomlValue> edges = value.items(); edges.size() == 4) {
        const auto left = edges[0].fixed({0, field_width});
        const auto top = edges[1].fixed({0, field_height});
        const auto right = edges[2].fixed({0, field_width});
        const auto bottom = edges[3].fixed({0, field_height});
        if (!left || !top || !right || !bottom) return false;
        const Vec2 half = scaled(Vec2{*right - *left, *bottom - *top}, 1, 2);
        if (half.x > 0 && half.y > 0) {
            area = {Vec2{*left, *top} + half, half};
            return true;
        }
    }
    value.error('"' + value.key() + "\" must be [left, top, right, bottom], as in [0, 300, 600, 650]");
    return false;
}

Codec<std::shared_ptr<const EndlessRecipe>> endless_recipe() {
    return as::converted<std::shared_ptr<const EndlessRecipe>>(
        as::table(endless_fields()),
        [](const EndlessRecipe& recipe) { return std::make_shared<const EndlessRecipe>(recipe); });
}

void check_flying_room(const TomlTable& table, StageDef& stage, const LoadContext& context) {
    const Box area = stage.area;
    const Vec2 start = stage.start;
    stage.start = {std::clamp(start.x, area.left(), area.right()),
                   std::clamp(start.y, area.top(), area.bottom())};
    if (stage.start != start && table.has("start")) {
        table.error("start", "\"start\" lies outside the stage's area, which is at most 600 by 700 px");
    }
    if (!table.has("area")) return;
    const std::vector<ShipDef>& ships = context.content().ships.all;
    const auto too_large = std::ranges::find_if(ships, [&](const ShipDef& ship) {
        return ship.hull_half_size().x > area.half_size.x || ship.hull_half_size().y > area.half_size.y;
    });
    if (too_large != ships.end()) {
        table.error("area",
                    fmt::format("the hull of the ship \"{}\" does not fit in this area", too_large->id));
    }
}

/// Returns null if the stage has no wall image, or if the image is missing.
const File* find_wall_image(const TomlTable& table, const StageDef& stage, LoadContext& context) {
    const std::optional<TomlValue> value = table.find("walls");
    const std::string name = value ? value->text().value_or("") : stage.id;
    const std::string id = value ? wall_image_id(name) : stage.id;
    const File* image = is_carried_image(id) ? nullptr : context.files().find(Kind::walls, id);
    if (image != nullptr || value) context.source().walls = id;
    context.source().walls_line = table.line("walls");
    context.source().scroll_line = table.line(table.has("scroll_speed") ? "scroll_speed" : "walls");
    if (const std::string* unread = context.files().unreadable(Kind::walls, id);
        unread != nullptr && image == nullptr && !value && is_artwork(*unread)) {
        table.warning("walls", "this stage has no walls, since " + describe_unreadable(Kind::walls, *unread));
    }
    if (image == nullptr && value && !name.empty() && context.files().has_art()) {
        value->error(context.unknown(Kind::walls, name.starts_with("./") ? name.substr(2) : name));
    }
    return image;
}

void read_arrivals(const TomlTable& table, StageDef& stage, const WaveMap& wave_map, LoadContext& context) {
    Ticks last = 0;
    for (const Arrival& arrival : read_waves(table, wave_map, context)) {
        (arrival.every > 0 ? stage.repeating : stage.arrivals).push_back(arrival);
        if (arrival.at <= latest_time) last = std::max({last, arrival.at, arrival.until});
    }
    if (stage.repeating.size() > limits::repeating_arrivals) {
        table.error("wave", fmt::format("the waves with \"every\" are over the limit of {} monsters",
                                        limits::repeating_arrivals));
    }
    if (!table.has("seconds") && !stage.endless)
        stage.ticks = std::max(StageDef{}.ticks, last + 10 * ticks_per_second);
}

}  // namespace

Codec<Box> area_edges() {
    return {{.base = ValueType::Base::number,
             .unit = units::between(0, field_height, "px"),
             .shape = ValueType::Shape::four,
             .layout = "[left, top, right, bottom]"},
            read_area};
}

const Fields<StageDef>& stage_fields() {
    static const Fields<StageDef> fields{
        "stage",
        {
            {"name", &StageDef::name, as::words(), "Shown as the stage begins.", by_default("the ID")},
            {"subtitle", &StageDef::subtitle, as::words(), "Shown with the name."},
            {"music", &StageDef::music, as::art(Kind::music), "The track that plays."},
            {"seconds", &StageDef::ticks, as::seconds(), "When it is cleared; 0 is never.",
             by_default("10 s after the last wave, and at least 60")},
            {"scroll_speed", &StageDef::scroll_speed, as::scroll_speed(),
             "The speed of the scroll at the start."},
            {"scroll", as::tables(scroll_fields()), "Changes of the scroll's speed."},
            {"area", &StageDef::area, area_edges(),
             "The hull stays inside this part of the field, and every ship's hull must fit.",
             by_default("the field")},
            {"start", &StageDef::start, as::point(),
             "The ship's centre. If that is in a wall, the ship goes to the nearest free position."},
            {"ship", &StageDef::ship, as::id<ShipId>(), "Flown unless the player names another.",
             by_default("the campaign's first")},
            {"power", &StageDef::power, as::whole(units::level),
             "The level of power when a run starts here."},
            {"lives", &StageDef::lives, as::optional(as::whole(units::level)),
             "The lives when a run starts here.", by_default("the ship's, and the spare ones")},
            {"bombs", &StageDef::bombs, as::optional(as::whole(units::stock)),
             "The bombs when a run starts here.", by_default("the ship's")},
            {"next", &StageDef::next, branch_stage(), "This stage follows, unless a trigger names another.",
             by_default("the next of the run")},
            {"variables", as::variables().type, "Its variables, and their values as it starts."},
            {"trigger", as::tables(trigger_keys(), limits::stage_triggers), "Its triggers."},
            {"medal", &StageDef::medals, as::list(as::table(medal_fields()), medal_limit),
             "Up to three goals."},
            {"bonus", &StageDef::bonus, as::whole(units::score), "The score for clearing it."},
            {"chain", &StageDef::chain, as::boolean(),
             "Without it there is no multiplier, graze, extra life or continue."},
            {"toughness", &StageDef::toughness, as::whole(units::between(1, units::percent.range.high, "%")),
             "Scales every monster's health."},
            {"extra_rank", &StageDef::extra_rank, as::number(units::fraction),
             "Added to the `$rank` of patterns, which stops at 1."},
            {"max_bullets", &StageDef::max_bullets, as::whole(units::between(1, 1'000'000)),
             "The most hostile bullets that are alive at once."},
            {"hold_fire_within", &StageDef::hold_fire_within, as::number(units::distance),
             "Only bosses fire from this near to a ship."},
            {"hold_fire_below", &StageDef::hold_fire_below, as::number(units::distance),
             "Only bosses fire from below this line."},
            {"walls", as::text().type, "The name of an image beside this file; `\"\"` is none.",
             by_default("the image with the stage's ID, if there is one")},
            {"walls_repeat", &StageDef::walls_repeat, as::boolean(),
             "The image repeats. Otherwise the space beyond it is free."},
            {"soft_rock", &StageDef::soft_rock, as::boolean(),
             "The image's green pixels are soft rock. Otherwise they are free. An endless stage gets plugs "
             "of it."},
            {"endless", &StageDef::endless, endless_recipe(),
             "Builds the stage sector by sector from the run's seed."},
            {"wave", as::tables(wave_keys(), limits::waves), "The monsters that come."},
            {"background", &StageDef::background, as::table(background_fields()),
             "What is drawn behind the fight."},
            {"terrain", &StageDef::terrain, as::table(terrain_fields()), "How the walls are painted."},
            {"landmark", &StageDef::landmarks, as::list(as::table(landmark_fields())),
             "Large sprites that drift by behind everything."},
            {"notice", &StageDef::notices, as::list(as::table(notice_fields())),
             "Words that are shown over the fight."},
        }};
    return fields;
}

void read_stage(const TomlTable& table, StageDef& stage, WallImages& images, LoadContext& context) {
    stage.name = stage.id;
    // Without `seconds`, the stage has no end until its waves are known.
    stage.ticks = 0;
    stage_fields().read(table, stage, context);
    std::ranges::stable_sort(stage.notices, {}, &Notice::at);
    read_scroll_changes(table, stage, context);
    read_stage_logic(table, stage, context);
    check_flying_room(table, stage, context);
    read_arrivals(table, stage, {&stage, find_wall_image(table, stage, context), &images}, context);
}

}  // namespace starwake::load
