#include "readers.hpp"

namespace starwake::load {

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
        }};
    return fields;
}

const Fields<TerrainLook>& terrain_fields() {
    static const Fields<TerrainLook> fields{
        "terrain",
        {
            {"texture", &TerrainLook::texture,
             as::choice<RockTexture>({"stone", "strata", "crystal", "comb", "plating"}),
             "The surface of rock."},
            {"rock", &TerrainLook::rock, as::colour(), "The colour of rock."},
            {"edge", &TerrainLook::edge, as::colour(), "The colour of the rock's edge."},
            {"fence", &TerrainLook::fence, as::colour(), "The colour of fences."},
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
            {"text", &Notice::text, as::text(),
             "Its words. `{move}`, `{fire}`, `{focus}`, `{bomb}` and `{burn}` stand for the player's "
             "controls."},
            {"style", &Notice::style, as::choice<NoticeStyle>({"hint", "warning", "from_behind"}),
             "How it is shown."},
            {"x", &Notice::x, as::number(units::position), "Where `\"from_behind\"` marks the bottom edge."},
        }};
    return fields;
}

}  // namespace starwake::load
