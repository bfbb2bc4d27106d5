#include <fmt/format.h>

#include <algorithm>

#include "mods/layout.hpp"
#include "readers.hpp"
#include "wave_reader.hpp"

namespace starwake::load {
namespace {

void read_scroll(const TomlTable& table, StageDef& stage) {
    stage.scroll_speed = read_scroll_speed(table, "scroll_speed", {});
    std::vector<std::pair<ScrollChange, TomlTable>> changes;
    for (const TomlTable& entry : read_tables(table, "scroll")) {
        require_key(entry, "speed", "60");
        ScrollChange change;
        change.at = read_time(entry, "at", 0);
        change.ticks = read_period(entry, "seconds", change.ticks);
        change.speed = read_scroll_speed(entry, "speed", {});
        changes.emplace_back(change, entry);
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

Box read_area(const TomlTable& table, Box field) {
    const std::optional<TomlValue> value = table.find("area");
    if (!value) return field;
    if (const std::vector<TomlValue> edges = value->items(); edges.size() == 4) {
        const auto left = edges[0].fixed({0, field_width});
        const auto top = edges[1].fixed({0, field_height});
        const auto right = edges[2].fixed({0, field_width});
        const auto bottom = edges[3].fixed({0, field_height});
        if (!left || !top || !right || !bottom) return field;
        const Vec2 half = scaled(Vec2{*right - *left, *bottom - *top}, 1, 2);
        if (half.x > 0 && half.y > 0) return {Vec2{*left, *top} + half, half};
    }
    value->error("\"area\" must be [left, top, right, bottom], as in [0, 300, 600, 650]");
    return field;
}

void read_flying_room(const TomlTable& table, StageDef& stage, const LoadContext& context) {
    stage.area = read_area(table, stage.area);
    const Box area = stage.area;
    const Vec2 start = table.vec2("start", stage.start, bounds::place);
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

/// Null if the stage has none, or it is missing.
const File* find_wall_image(const TomlTable& table, const StageDef& stage, LoadContext& context) {
    const std::optional<TomlValue> value = table.find("walls");
    std::string name = value ? value->text().value_or("") : stage.id;
    if (name.starts_with("./")) name.erase(0, 2);
    const bool has_extension = value && has_extension_of(Kind::walls, name);
    const std::string id = lowercase(has_extension ? name.substr(0, name.rfind('.')) : name);
    const File* image = context.files().find(Kind::walls, id);
    if (image != nullptr || value) context.source().walls = id;
    context.source().walls_line = table.line("walls");
    if (image == nullptr && value && !name.empty() && context.files().has_art()) {
        value->error(context.unknown(Kind::walls, name));
    }
    return image;
}

void read_arrivals(const TomlTable& table, StageDef& stage, const WaveGround& ground, LoadContext& context) {
    Ticks last = 0;
    for (const Arrival& arrival : read_waves(table, ground, context)) {
        (arrival.every > 0 ? stage.repeating : stage.arrivals).push_back(arrival);
        last = std::max({last, arrival.at, arrival.until});
    }
    if (stage.repeating.size() > limits::repeating_arrivals) {
        table.error("wave", fmt::format("the waves with \"every\" are over the limit of {} monsters",
                                        limits::repeating_arrivals));
    }
    if (!table.has("seconds") && !stage.endless)
        stage.ticks = std::max(StageDef{}.ticks, last + 10 * ticks_per_second);
}

}  // namespace

void read_stage(const TomlTable& table, StageDef& stage, WallImages& images, LoadContext& context) {
    stage.name = read_words(table, "name", stage.id);
    stage.subtitle = read_words(table, "subtitle");
    stage.music = context.art(Kind::music, table, "music");
    stage.ticks = read_time(table, "seconds", 0);
    read_scroll(table, stage);
    read_flying_room(table, stage, context);

    stage.ship = context.id<ShipId>(table, "ship");
    stage.power = table.integer("power", stage.power, bounds::level);
    stage.bonus = table.integer("bonus", stage.bonus, bounds::score);
    stage.chain = table.boolean("chain", stage.chain);
    stage.toughness = table.integer("toughness", stage.toughness, {1, bounds::percent.high});
    stage.extra_rank = table.fixed("extra_rank", {}, bounds::fraction);
    stage.max_bullets = table.integer("max_bullets", stage.max_bullets, {1, 1'000'000});
    stage.hold_fire_within = table.fixed("hold_fire_within", {}, bounds::distance);
    stage.hold_fire_below = table.fixed("hold_fire_below", stage.hold_fire_below, bounds::distance);

    const File* image = find_wall_image(table, stage, context);
    stage.walls_repeat = table.boolean("walls_repeat", false);
    if (const std::optional<TomlTable> endless = table.table("endless"))
        stage.endless = read_endless(*endless, context);
    read_arrivals(table, stage, {&stage, image, &images}, context);
    read_scenery(table, stage, context);
}

}  // namespace starwake::load
