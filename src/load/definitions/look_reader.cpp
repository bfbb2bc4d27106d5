#include <fmt/format.h>

#include "mods/missing_file.hpp"
#include "readers.hpp"

namespace starwake::load {
namespace {

const Fields<Ornament>& ornament_fields() {
    static const Fields<Ornament> fields{
        "ornament",
        {
            {"sprite", &Ornament::sprite, as::art(Kind::sprite), "Its picture.", required("\"rotor\"")},
            {"frame_size", &Ornament::frame_size, as::optional(as::size(units::size)),
             "Cuts the picture into frames of this size, which play in rows."},
            {"frame_ticks", &Ornament::frame_ticks, as::whole(units::period_ticks),
             "Each of those frames shows for this long."},
            {"size", &Ornament::size, as::size(units::size), "It is drawn at this size."},
            {"offset", &Ornament::offset, as::point(), "Its position from its owner's centre."},
            {"spin", &Ornament::spin, as::angle(units::turning), "It turns at this rate."},
            {"rock", &Ornament::rock, as::angle(units::between(-180, 180, "degrees")),
             "It swings this far to either side."},
            {"pulse", &Ornament::pulse, as::number(units::between(-1, 1)),
             "It grows and shrinks by this fraction."},
            {"period", &Ornament::period, as::period(), "The time of one swing and one pulse."},
            {"both_sides", &Ornament::both_sides, as::boolean(), "It is also drawn mirrored."},
            {"below", &Ornament::below, as::boolean(), "It is drawn under its owner."},
            {"light", &Ornament::light, as::boolean(), "It is added as light, not painted over."},
        }};
    return fields;
}

}  // namespace

const Fields<Look>& look_fields() {
    static const Fields<Look> fields{
        "look",
        {
            {"sprite", &Look::frames, as::list(as::art(Kind::sprite)), "Its picture, or several to animate.",
             by_default("the owner's ID")},
            {"frame_size", &Look::frame_size, as::optional(as::size(units::size)),
             "Cuts the picture into frames of this size, which play in rows."},
            {"frame_ticks", &Look::frame_ticks, as::whole(units::period_ticks),
             "Each picture, or each of those frames, shows for this long."},
            {"tint", &Look::tint, as::colour(), "Multiplies the sprite's colours."},
            {"glow", &Look::glow, as::optional(as::colour()),
             "The colour of the halo beneath it, and of its sparks."},
            {"facing", &Look::facing, as::choice<Facing>({"fixed", "motion", "ship"}),
             "Where its nose points."},
            {"spin", &Look::spin, as::angle(units::turning), "Its picture turns at this rate."},
            {"engines", &Look::engines, as::list(as::point()), "Where flames burn, from its centre."},
            {"ornament", &Look::ornaments, as::list(as::table(ornament_fields())),
             "Further sprites that move with it and hit nothing."},
        }};
    return fields;
}

Look read_look(const TomlTable& table, const std::string& owner, LoadContext& context) {
    Look look = look_fields().read(table, context);
    if (!look.frames.empty()) return look;
    if (!context.files().has_art()) {
        context.source().art.emplace(Kind::sprite, owner);
    } else if (context.files().find(Kind::sprite, owner) == nullptr) {
        std::string advice = explain_missing(context.files(), Kind::sprite, owner);
        if (advice.empty()) advice = fmt::format("give it a \"sprite\", or add sprites/{}.png", owner);
        table.warning("sprite", "this will be drawn as a stand-in; " + advice);
    }
    look.frames = {owner};
    return look;
}

void check_inset(const TomlTable& table, Vec2 size, Vec2& inset) {
    const Vec2 left = size - inset * 2;
    if (left.x >= 1 && left.y >= 1) return;
    table.error("inset",
                "\"inset\" is taken off both sides, and leaves nothing of the size; make it smaller");
    inset = {};
}

}  // namespace starwake::load
