#include <fmt/format.h>

#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

struct GlideEntry : Glide {
    std::optional<Vec2> to, by;
};

struct PathEntry {
    std::optional<Vec2> velocity;
};

/// The limit is on the whole speed, and not only on each axis.
Codec<std::optional<Vec2>> limited_velocity() {
    Codec<Vec2> codec = as::point(units::signed_speed);
    codec.read = [read = codec.read](const TomlValue& value, Vec2& velocity, LoadContext& context) {
        if (!read(value, velocity, context)) return false;
        if (length(velocity) <= speed_limit) return true;
        value.error(fmt::format("\"velocity\" is over the limit of {} px a tick", speed_limit));
        return false;
    };
    return as::optional(codec);
}

Codec<std::array<Ticks, 2>> period_by_axis() {
    return as::converted<std::array<Ticks, 2>>(
        as::pair(as::period(), "[x, y]"),
        [](const Range<Ticks>& axes) {
            return std::array{axes.low, axes.high};
        },
        [](const std::array<Ticks, 2>& axes) {
            return Range<Ticks>{axes[0], axes[1]};
        });
}

const Fields<GlideEntry>& glide_fields() {
    static const Fields<GlideEntry> fields{
        "glide",
        {
            {"to", &GlideEntry::to, as::optional(as::point()),
             "Where the leg ends: in the field, or on the parent."},
            {"by", &GlideEntry::by, as::optional(as::point()),
             "In place of `to`: the leg ends this far from where it starts."},
            {"via", &GlideEntry::via, as::optional(as::point()),
             "Bends the way toward this point, which is given as the end is."},
            {"ease", &GlideEntry::ease, as::choice<Ease>({"none", "in", "out", "both"}),
             "Makes the start or the stop gentle."},
        }};
    return fields;
}

const Fields<Leg>& course_fields() {
    static const Fields<Leg> fields{
        "course",
        {
            {"velocity", &Leg::velocity, limited_velocity(), "Sets the heading and the speed together.",
             by_default("unchanged")},
            {"heading", &Leg::heading, as::optional(as::angle(units::degrees)),
             "The direction in which it sets out.", by_default("unchanged; at first 180")},
            {"speed", &Leg::speed, as::optional(as::number(units::speed)), "The speed at which it sets out.",
             by_default("unchanged; at first 0")},
            {"aim", &Leg::aim, as::boolean(), "It sets out toward the nearest ship."},
            {"turn", &Leg::turn, as::angle(units::turning), "Its heading turns at this rate."},
            {"chase", &Leg::chase, as::angle(units::steering),
             "How fast it may turn toward the nearest ship."},
            {"acceleration", &Leg::acceleration, as::number(units::signed_speed),
             "Added to its speed each tick."},
            {"top_speed", &Leg::top_speed, as::number(units::speed), "Acceleration stops at this speed."},
            {"bounce", &Leg::bounce, as::optional(as::span("[left, right]")),
             "It turns back when its centre passes either end."},
        }};
    return fields;
}

const Fields<Leg>& leg_fields() {
    static const Fields<Leg> fields{
        "leg",
        {
            {"seconds", &Leg::ticks, as::seconds(), "The leg lasts this long.",
             by_default("1; for ever on a last course with no `loop_from`")},
            {"sway", &Leg::sway, as::point(), "Adds a sine wave of this size."},
            {"sway_seconds", &Leg::sway_ticks, period_by_axis(), "The period of the sway."},
        },
        {&glide_fields(), &course_fields()}};
    return fields;
}

const Fields<PathEntry>& path_fields() {
    static const Fields<PathEntry> fields{
        "path",
        {
            {"move", as::tables(leg_fields()), "The legs of the path, in order."},
            {"velocity", &PathEntry::velocity, limited_velocity(),
             "In place of legs: it flies straight at this velocity."},
            {"loop_from", as::whole(units::between(1, limits::list_items)).type,
             "The leg, counted from 1, that follows the last."},
        }};
    return fields;
}

Glide read_glide(const TomlTable& table, LoadContext& context) {
    const GlideEntry entry = glide_fields().read(table, context);
    Glide glide = entry;
    glide.relative = !table.has("to");
    glide.target = (glide.relative ? entry.by : entry.to).value_or(Vec2{});
    if (!glide.relative) table.refuse({"by"}, "and \"to\" both say where the leg ends; keep one");
    refuse_fields(table, course_fields(),
                  "has no effect on a leg with \"to\" or \"by\"; give it a [[move]] of its own");
    return glide;
}

Leg read_leg(const TomlTable& table, bool last, LoadContext& context) {
    Leg leg;
    if (table.has("to") || table.has("by")) {
        leg.glide = read_glide(table, context);
    } else {
        refuse_fields(table, glide_fields(), "needs \"to\" or \"by\"");
        course_fields().read(table, leg, context);
    }
    leg_fields().read(table, leg, context);
    // Only a last course may go on for ever.
    if (!last || leg.glide) leg.ticks = table.has("seconds") ? std::max(leg.ticks, 1) : ticks_per_second;
    return leg;
}

}  // namespace

const TableInfo& path_keys() {
    return path_fields();
}

const TableInfo& movement_keys() {
    static const TableInfo keys{
        "movement",
        {make_field("path", as::id<PathId>().type,
                    "In place of `move` or `velocity`: it follows this file of `paths/`.", {})},
        {&path_fields()}};
    return keys;
}

void read_path(const TomlTable& table, PathDef& path, LoadContext& context) {
    const PathEntry entry = path_fields().read(table, context);
    const std::vector<TomlTable> moves = table.tables("move", limits::list_items);
    if (moves.empty()) {
        table.refuse({"loop_from"}, "needs [[move]] legs to loop");
        path.legs.push_back({.velocity = entry.velocity});
        return;
    }
    table.refuse({"velocity"}, "and [[move]] both say how it moves; put the velocity in a [[move]]");
    if (const std::optional<TomlValue> value = table.find("loop_from")) {
        const std::int32_t leg = value->integer({1, static_cast<double>(moves.size())}).value_or(1);
        path.loop_from = static_cast<std::uint16_t>(leg - 1);
    }
    for (const TomlTable& move : moves)
        path.legs.push_back(read_leg(move, &move == &moves.back() && !path.loop_from, context));
}

PathId read_movement(const TomlTable& table, LoadContext& context) {
    if (table.has("path")) {
        table.refuse({"move", "velocity", "loop_from"}, "and \"path\" both say how it moves; keep one");
        return context.id_of<PathId>(*table.find("path"));
    }
    if (!table.has("move") && !table.has("velocity") && !table.has("loop_from")) return {};
    PathDef path;
    read_path(table, path, context);
    Catalogue<PathDef>& paths = context.content().paths;
    if (paths.all.size() < limits::all_paths) return paths.add(std::move(path));
    table.error("move",
                fmt::format("over the limit of {} paths in all; share some in paths/", limits::all_paths));
    return {};
}

}  // namespace starwake::load
