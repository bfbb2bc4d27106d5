#include "readers.hpp"

namespace starwake::load {
namespace {

Codec<RockTexture> rock_texture() {
    return as::choice<RockTexture>({"stone", "strata", "crystal", "comb", "plating"});
}

const Fields<BackgroundLayer>& background_layer_fields() {
    constexpr Unit drift =
        units::between(-units::scroll_speed.range.high, units::scroll_speed.range.high, "px/s");
    static const Fields<BackgroundLayer> fields{
        "background_layer",
        {
            {"sprite", &BackgroundLayer::sprite, as::art(Kind::sprite), "It repeats down the field.",
             required("\"dunes\"")},
            {"size", &BackgroundLayer::size, as::size(units::between(32, 2048, "px")),
             "Each copy is drawn at this size. One stands on the field's bottom edge as the stage begins."},
            {"x", &BackgroundLayer::x, as::optional(as::number(units::position)),
             "Makes it one column, centred here.", by_default("it repeats across the field")},
            {"share", &BackgroundLayer::share, as::number(units::between(0, 8)),
             "Its share of the walls' scroll. At 1 it moves exactly with them."},
            {"drift", &BackgroundLayer::drift, as::scroll_speed(drift), "It also moves down at this speed."},
            {"drift_x", &BackgroundLayer::drift_x, as::scroll_speed(drift),
             "It moves to the right at this speed, and comes round again."},
            {"opacity", &BackgroundLayer::opacity, as::number(units::fraction), "At 0 it cannot be seen."},
            {"tint", &BackgroundLayer::tint, as::colour(), "Multiplies its colours."},
            {"light", &BackgroundLayer::light, as::boolean(), "It adds light, and does not cover."},
            {"above", &BackgroundLayer::above, as::boolean(),
             "It passes over walls and monsters, at a third of its opacity. Ships, pickups and bullets stay "
             "on top."},
        }};
    return fields;
}

}  // namespace

const Fields<Background>& background_fields() {
    static const Fields<Background> fields{
        "background",
        {
            {"colour", &Background::colour, as::colour(), "The colour of empty space."},
            {"nebula", &Background::nebula, as::list(as::colour(), 3), "Up to three colours of cloud."},
            {"stars", &Background::stars, as::whole(units::between(0, 10'000)),
             "The number of stars on one field."},
            {"drift", &Background::drift, as::scroll_speed(),
             "The background moves at this speed even when the scroll stops."},
            {"tile", &Background::tile, as::art(Kind::sprite),
             "A picture as large as the field, laid over the nebula."},
            {"layer", &Background::layers,
             as::list(as::table(background_layer_fields()), limits::background_layers),
             "Up to eight layers of sprites, from the farthest to the nearest."},
        }};
    return fields;
}

const Fields<TerrainLook>& terrain_fields() {
    static const Fields<TerrainLook> fields{
        "terrain",
        {
            {"texture", &TerrainLook::texture, rock_texture(), "The surface of rock."},
            {"rock", &TerrainLook::rock, as::colour(), "The colour of rock."},
            {"edge", &TerrainLook::edge, as::colour(), "The colour of the rock's edge."},
            {"fence", &TerrainLook::fence, as::colour(), "The colour of fences."},
            {"soft", &TerrainLook::soft, as::optional(as::colour()), "The colour of soft rock.",
             by_default("a lighter, sandier `rock`")},
        }};
    return fields;
}

const Fields<TerrainChanges>& terrain_changes_fields() {
    constexpr IfMissing inherited = by_default("the stage's");
    static const Fields<TerrainChanges> fields{
        "monster_terrain",
        {
            {"texture", &TerrainChanges::texture, as::optional(rock_texture()), "The surface of rock.",
             inherited},
            {"rock", &TerrainChanges::rock, as::optional(as::colour()), "The colour of rock.", inherited},
            {"edge", &TerrainChanges::edge, as::optional(as::colour()), "The colour of the rock's edge.",
             inherited},
            {"fence", &TerrainChanges::fence, as::optional(as::colour()), "The colour of fences.", inherited},
            {"soft", &TerrainChanges::soft, as::optional(as::colour()), "The colour of soft rock.",
             inherited},
        }};
    return fields;
}

const Fields<CutIn>& cut_in_fields() {
    static const Fields<CutIn> fields{
        "cut_in",
        {
            {"sprite", &CutIn::sprite, as::art(Kind::sprite), "Its picture.", required("\"portrait\"")},
            {"size", &CutIn::size, as::size(units::size), "It is drawn at this size."},
            {"colour", &CutIn::colour, as::colour(), "The colour of the band behind it."},
        }};
    return fields;
}

const Fields<Landmark>& landmark_fields() {
    static const Fields<Landmark> fields{
        "landmark",
        {
            {"sprite", &Landmark::sprite, as::art(Kind::sprite), "Its picture.", required("\"planet\"")},
            {"size", &Landmark::size, as::size(units::size), "It is drawn at this size."},
            {"at", &Landmark::at, as::seconds(), "When its centre is at `x`, `y`."},
            {"x", &Landmark::x, as::number(units::position), "Its centre's x at that time."},
            {"y", &Landmark::y, as::number(units::position), "Its centre's y at that time."},
            {"speed", &Landmark::speed, as::scroll_speed(), "It drifts down at this speed."},
            {"spin", &Landmark::spin, as::angle(units::turning), "It turns at this rate."},
            {"opacity", &Landmark::opacity, as::number(units::fraction), "At 0 it cannot be seen."},
        }};
    return fields;
}

const Fields<Notice>& notice_fields() {
    static const Fields<Notice> fields{
        "notice",
        {
            {"at", &Notice::at, as::seconds(), "When it appears."},
            {"seconds", &Notice::ticks, as::period(), "It stays for this long."},
            {"text", &Notice::text, as::words(),
             "Its words. `{move}`, `{fire}`, `{focus}`, `{bomb}` and `{burn}` stand for the player's "
             "controls."},
            {"style", &Notice::style, as::choice<NoticeStyle>({"hint", "warning", "from_behind"}),
             "How it is shown."},
            {"x", &Notice::x, as::number(units::position), "Where `\"from_behind\"` marks the bottom edge."},
        }};
    return fields;
}

}  // namespace starwake::load
