#include <fmt/format.h>

#include "readers.hpp"

namespace starwake::load {
namespace {

std::optional<Vec2> find_point(const TomlTable& table, std::string_view key) {
    const std::optional<TomlValue> value = table.find(key);
    return value ? value->vec2(bounds::place) : std::nullopt;
}

std::optional<Vec2> find_velocity(const TomlTable& table) {
    const std::optional<TomlValue> value = table.find("velocity");
    const std::optional<Vec2> velocity = value ? value->vec2(bounds::signed_speed) : std::nullopt;
    if (!velocity || length(*velocity) <= speed_limit) return velocity;
    value->error(fmt::format("\"velocity\" is over the limit of {} px a tick", speed_limit));
    return std::nullopt;
}

Glide read_glide(const TomlTable& table) {
    Glide glide;
    glide.relative = !table.has("to");
    if (!glide.relative) refuse_keys(table, {"by"}, "and \"to\" both say where the leg ends; keep one");
    glide.target = find_point(table, glide.relative ? "by" : "to").value_or(Vec2{});
    glide.via = find_point(table, "via");
    glide.ease = table.choice("ease", glide.ease, {"none", "in", "out", "both"});
    refuse_keys(
        table,
        {"velocity", "heading", "speed", "aim", "turn", "chase", "acceleration", "top_speed", "bounce"},
        "has no effect on a leg with \"to\" or \"by\"; give it a [[move]] of its own");
    return glide;
}

void read_course(const TomlTable& table, Leg& leg) {
    refuse_keys(table, {"via", "ease"}, "needs \"to\" or \"by\"");
    leg.velocity = find_velocity(table);
    leg.heading = find_angle(table, "heading", bounds::angle);
    if (const std::optional<TomlValue> speed = table.find("speed")) leg.speed = speed->fixed(bounds::speed);
    leg.aim = table.boolean("aim", false);
    leg.turn = read_angle(table, "turn", bounds::turning);
    leg.chase = read_angle(table, "chase", bounds::steering);
    leg.acceleration = table.fixed("acceleration", {}, bounds::signed_speed);
    leg.top_speed = table.fixed("top_speed", leg.top_speed, bounds::speed);
    leg.bounce = find_span(table, "bounce");
}

Leg read_leg(const TomlTable& table, bool last) {
    Leg leg;
    if (table.has("to") || table.has("by")) {
        leg.glide = read_glide(table);
    } else {
        read_course(table, leg);
    }
    leg.ticks =
        last && !leg.glide ? read_time(table, "seconds", 0) : read_period(table, "seconds", ticks_per_second);
    leg.sway = table.vec2("sway", {}, bounds::place);
    const auto periods =
        read_ends<Ticks>(table, "sway_seconds", {leg.sway_ticks[0], leg.sway_ticks[1]}, period_of);
    leg.sway_ticks = {periods.low, periods.high};
    return leg;
}

}  // namespace

void read_path(const TomlTable& table, PathDef& path) {
    const std::vector<TomlTable> moves = read_tables(table, "move");
    if (moves.empty()) {
        refuse_keys(table, {"loop_from"}, "needs [[move]] legs to loop");
        path.legs.push_back({.velocity = find_velocity(table)});
        return;
    }
    refuse_keys(table, {"velocity"}, "and [[move]] both say how it moves; put the velocity in a [[move]]");
    if (table.has("loop_from")) {
        const std::int32_t leg = table.integer("loop_from", 1, {1, static_cast<double>(moves.size())});
        path.loop_from = static_cast<std::uint16_t>(leg - 1);
    }
    for (const TomlTable& move : moves)
        path.legs.push_back(read_leg(move, &move == &moves.back() && !path.loop_from));
}

PathId read_movement(const TomlTable& table, LoadContext& context) {
    if (table.has("path")) {
        refuse_keys(table, {"move", "velocity", "loop_from"}, "and \"path\" both say how it moves; keep one");
        return context.id<PathId>(table, "path");
    }
    if (!table.has("move") && !table.has("velocity") && !table.has("loop_from")) return {};
    PathDef path;
    read_path(table, path);
    Catalogue<PathDef>& paths = context.content().paths;
    if (paths.all.size() < limits::all_paths) return paths.add(std::move(path));
    table.error("move",
                fmt::format("over the limit of {} paths in all; share some in paths/", limits::all_paths));
    return {};
}

}  // namespace starwake::load
