#include <fmt/format.h>

#include "readers.hpp"

namespace starwake::load {
namespace {

Ornament read_ornament(const TomlTable& table, const LoadContext& context) {
    Ornament ornament;
    require_key(table, "sprite", "\"rotor\"");
    ornament.sprite = context.art(Kind::sprite, table, "sprite");
    ornament.size = read_size(table, "size", ornament.size, bounds::size);
    ornament.offset = table.vec2("offset", {}, bounds::place);
    ornament.spin = read_angle(table, "spin", bounds::turning);
    ornament.rock = read_angle(table, "rock", bounds::turning);
    ornament.pulse = table.fixed("pulse", {}, {-1, 1});
    ornament.period = read_period(table, "period", ornament.period);
    ornament.both_sides = table.boolean("both_sides", false);
    ornament.below = table.boolean("below", false);
    ornament.light = table.boolean("light", false);
    return ornament;
}

std::vector<std::string> read_frames(const TomlTable& table, const std::string& owner,
                                     const LoadContext& context) {
    std::vector<std::string> frames;
    for (const TomlValue& frame : read_list(table, "sprite"))
        frames.push_back(context.art_of(Kind::sprite, frame));
    if (!frames.empty()) return frames;
    if (context.files().has_art() && context.files().find(Kind::sprite, owner) == nullptr) {
        table.warning("sprite", fmt::format("this will be drawn as a stand-in; give it a \"sprite\", or add "
                                            "sprites/{}.png",
                                            owner));
    }
    return {owner};
}

}  // namespace

Look read_look(const TomlTable& table, const std::string& owner, const LoadContext& context) {
    Look look;
    look.frames = read_frames(table, owner, context);
    look.frame_ticks = table.integer("frame_ticks", look.frame_ticks, bounds::period_ticks);
    look.tint = read_colour(table, "tint", look.tint);
    if (const std::optional<TomlValue> glow = table.find("glow")) look.glow = colour_of(*glow);
    look.facing = table.choice("facing", look.facing, {"fixed", "motion", "ship"});
    look.spin = read_angle(table, "spin", bounds::turning);
    for (const TomlValue& engine : read_list(table, "engines")) {
        look.engines.push_back(engine.vec2(bounds::place).value_or(Vec2{}));
    }
    for (const TomlTable& ornament : read_tables(table, "ornament")) {
        look.ornaments.push_back(read_ornament(ornament, context));
    }
    return look;
}

}  // namespace starwake::load
