#include <fmt/format.h>

#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

void check_beam_has_no_gaps(const TomlTable& table, const BulletDef& laser) {
    const Fixed fastest = std::max(laser.speed, laser.top_speed);
    if (fastest <= laser.size.y) return;
    const std::string_view speed_key = laser.speed == fastest ? "speed" : "top_speed";
    table.error(
        table.has(speed_key) ? speed_key : "size",
        fmt::format("this laser would have gaps: its top speed is {:g} px a tick, but a segment is only "
                    "{:g} px long; lower \"{}\", or raise the second number of \"size\"",
                    to_double(fastest), to_double(laser.size.y), speed_key));
}

void finish_bullet(const TomlTable& table, BulletDef& bullet, LoadContext& context) {
    bullet.look = read_look(table, bullet.id, context);
    if (!table.has("top_speed")) bullet.top_speed = std::max(bullet.top_speed, bullet.speed);
    if (bullet.laser && bullet.bounces > 0)
        table.error("bounces", "a straight laser cannot rebound; leave \"bounces\" out");
    if (bullet.laser) check_beam_has_no_gaps(table, bullet);
}

}  // namespace

const Fields<BulletDef>& bullet_fields() {
    static const Fields<BulletDef> fields{
        "bullet",
        {
            {"size", &BulletDef::size, as::size(units::small_size),
             "As drawn. It is also a shot's box, and a laser segment's width and length."},
            {"radius", &BulletDef::radius, as::number(units::radius),
             "The circle with which a hostile bullet hits."},
            {"sound", &BulletDef::sound, as::art(Kind::sound), "Played when it is fired."},
            {"speed", &BulletDef::speed, as::number(units::speed),
             "Its speed from a barrel or a ship. A pattern sets its own."},
            {"acceleration", &BulletDef::acceleration, as::number(units::signed_speed),
             "From a barrel: added to its speed each tick."},
            {"top_speed", &BulletDef::top_speed, as::number(units::speed),
             "From a barrel: its highest speed. A laser's may not exceed its segment's length, or the beam "
             "would have gaps.",
             by_default("8, or `speed` if that is more")},
            {"damage", &BulletDef::damage, as::whole(units::damage), "As a shot: the health that it takes."},
            {"pierce", &BulletDef::pierce, as::whole(units::between(0, 1000)),
             "As a shot: the monsters that it passes through."},
            {"homing", &BulletDef::homing, as::angle(units::steering),
             "As a shot: how fast it turns toward the nearest monster."},
            {"dig", &BulletDef::dig, as::number(units::radius),
             "It takes the soft rock this near to where rock stops it."},
            {"build", &BulletDef::build, as::number(units::radius),
             "It adds soft rock this near to where rock stops it."},
            {"bounces", &BulletDef::bounces, as::whole(units::between(0, 255)),
             "The times that it rebounds from rock before it is stopped."},
            {"laser", &BulletDef::laser, as::boolean(), "A barrel fires it as a beam."},
            {"segments", &BulletDef::segments, as::whole(units::between(0, 10'000)),
             "A laser has this many segments behind its head."},
            {"warning_ticks", &BulletDef::warning_ticks, as::whole(units::ticks),
             "A harmless line shows for this long before a laser."},
            {"head_sprite", &BulletDef::head_sprite, as::art(Kind::sprite), "Drawn at a laser's head."},
        },
        {&look_fields()},
        finish_bullet};
    return fields;
}

}  // namespace starwake::load
