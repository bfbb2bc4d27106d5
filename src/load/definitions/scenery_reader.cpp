#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

Background read_background(const TomlTable& table, const LoadContext& context) {
    Background background;
    background.colour = read_colour(table, "colour", background.colour);
    for (const TomlValue& cloud : read_list(table, "nebula", 3)) {
        background.nebula.push_back(colour_of(cloud).value_or(Rgb{}));
    }
    background.stars = table.integer("stars", background.stars, {0, 10'000});
    background.drift = read_scroll_speed(table, "drift", background.drift);
    background.tile = context.art(Kind::sprite, table, "tile");
    return background;
}

TerrainLook read_terrain(const TomlTable& table) {
    TerrainLook terrain;
    terrain.texture =
        table.choice("texture", terrain.texture, {"stone", "strata", "crystal", "comb", "plating"});
    terrain.rock = read_colour(table, "rock", terrain.rock);
    terrain.edge = read_colour(table, "edge", terrain.edge);
    terrain.fence = read_colour(table, "fence", terrain.fence);
    return terrain;
}

Landmark read_landmark(const TomlTable& table, const LoadContext& context) {
    Landmark landmark;
    require_key(table, "sprite", "\"planet\"");
    landmark.sprite = context.art(Kind::sprite, table, "sprite");
    landmark.size = read_size(table, "size", landmark.size, bounds::size);
    landmark.at = read_time(table, "at", 0);
    landmark.x = table.fixed("x", landmark.x, bounds::place);
    landmark.y = table.fixed("y", landmark.y, bounds::place);
    landmark.speed = read_scroll_speed(table, "speed", landmark.speed);
    landmark.spin = read_angle(table, "spin", bounds::turning);
    landmark.opacity = table.fixed("opacity", landmark.opacity, bounds::fraction);
    return landmark;
}

Notice read_notice(const TomlTable& table) {
    Notice notice;
    notice.at = read_time(table, "at", 0);
    notice.ticks = read_period(table, "seconds", notice.ticks);
    notice.text = read_words(table, "text");
    notice.style = table.choice("style", notice.style, {"hint", "warning", "from_behind"});
    notice.x = table.fixed("x", notice.x, bounds::place);
    return notice;
}

}  // namespace

void read_scenery(const TomlTable& table, StageDef& stage, const LoadContext& context) {
    if (const auto background = table.table("background"))
        stage.background = read_background(*background, context);
    if (const auto terrain = table.table("terrain")) stage.terrain = read_terrain(*terrain);
    for (const TomlTable& landmark : read_tables(table, "landmark")) {
        stage.landmarks.push_back(read_landmark(landmark, context));
    }
    for (const TomlTable& notice : read_tables(table, "notice")) stage.notices.push_back(read_notice(notice));
    std::ranges::stable_sort(stage.notices, {}, &Notice::at);
}

}  // namespace starwake::load
