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

struct FormChoice {
    bool laser = false;
    bool curved = false;
};

const Fields<FormChoice>& form_fields() {
    static const Fields<FormChoice> fields{
        "bullet_form",
        {
            {"laser", &FormChoice::laser, as::boolean(), "A barrel fires it as a straight beam."},
            {"curved", &FormChoice::curved, as::boolean(),
             "It is a curved laser, whose body follows its head. A barrel or a pattern can fire it."},
        }};
    return fields;
}

const Fields<PlainBullet>& plain_fields() {
    static const Fields<PlainBullet> fields{
        "plain_bullet",
        {
            {"becomes", &PlainBullet::becomes, as::id<BulletId>(),
             "A hostile bullet that is no laser turns into this one in flight."},
            {"after", &PlainBullet::after, as::period(), "It turns after this long."},
        }};
    return fields;
}

const Fields<Segmented>& segment_fields() {
    static const Fields<Segmented> fields{
        "segments",
        {{"segments", &Segmented::segments, as::whole(units::between(0, 10'000)),
          "A laser has this many segments behind its head. A curved one may have up to 240."}}};
    return fields;
}

const Fields<Laser>& laser_fields() {
    static const Fields<Laser> fields{
        "laser",
        {
            {"warning_ticks", &Laser::warning_ticks, as::whole(units::ticks),
             "A harmless line shows for this long before a straight laser."},
            {"head_sprite", &Laser::head_sprite, as::art(Kind::sprite), "Drawn at a straight laser's head."},
        }};
    return fields;
}

Laser read_laser(const TomlTable& table, LoadContext& context) {
    Laser laser = laser_fields().read(table, context);
    segment_fields().read(table, laser, context);
    return laser;
}

CurvedLaser read_curved(const TomlTable& table, LoadContext& context) {
    CurvedLaser curved;
    segment_fields().read(table, curved, context);
    refuse_fields(table, laser_fields(), "is for a straight laser, and this one is curved");
    if (curved.segments > curved_segment_limit) {
        table.error("segments",
                    fmt::format("a curved laser may have at most {} segments", curved_segment_limit));
    }
    return curved;
}

PlainBullet read_plain(const TomlTable& table, LoadContext& context) {
    const PlainBullet plain = plain_fields().read(table, context);
    if (!table.has("becomes")) table.refuse({"after"}, "needs a \"becomes\" beside it");
    if (plain.becomes) context.source().becomes = {plain.becomes, table.line("becomes")};
    // Files of 1.1.1 could have a laser's keys on any bullet, so these are checked, and only get a warning.
    read_laser(table, context);
    for (const std::string_view key : {"segments", "warning_ticks", "head_sprite"}) {
        if (table.has(key))
            table.warning(key, fmt::format("\"{}\" does nothing without \"laser = true\"", key));
    }
    return plain;
}

void read_form(const TomlTable& table, BulletDef& bullet, LoadContext& context) {
    const FormChoice choice = form_fields().read(table, context);
    if (!choice.laser && !choice.curved) {
        bullet.form = read_plain(table, context);
        return;
    }
    refuse_fields(table, plain_fields(), "is for a plain bullet, and this is a laser");
    if (choice.curved) {
        bullet.form = read_curved(table, context);
        return;
    }
    bullet.form = read_laser(table, context);
    check_beam_has_no_gaps(table, bullet);
}

void finish_bullet(const TomlTable& table, BulletDef& bullet, LoadContext& context) {
    if (!table.has("top_speed")) bullet.top_speed = std::max(bullet.top_speed, bullet.speed);
    read_form(table, bullet, context);
    // A curved laser is drawn with no sprite, but for the preview of a pattern.
    bullet.look = read_look(table, bullet.is_curved() ? "orb" : bullet.id, context);
    if (bullet.cancels) table.refuse({"reflects"}, "and \"cancels\" exclude each other; keep one");
    if (bullet.reflects) context.source().shots.emplace_back(bullet.reflects, table.line("reflects"));
    if (bullet.is_laser() && bullet.bounces > 0)
        table.error("bounces", "a straight laser cannot rebound; leave \"bounces\" out");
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
            {"cancels", &BulletDef::cancels, as::boolean(),
             "As a shot: it removes the bullets that it meets."},
            {"reflects", &BulletDef::reflects, as::id<BulletId>(),
             "As a shot: it turns the bullets that it meets into this shot, flying back."},
            {"dig", &BulletDef::dig, as::number(units::radius),
             "It takes the soft rock this near to where rock stops it."},
            {"build", &BulletDef::build, as::number(units::radius),
             "It adds soft rock this near to where rock stops it."},
            {"bounces", &BulletDef::bounces, as::whole(units::between(0, 255)),
             "The times that it rebounds from rock before it is stopped."},
        },
        {&form_fields(), &plain_fields(), &segment_fields(), &laser_fields(), &look_fields()},
        finish_bullet};
    return fields;
}

}  // namespace starwake::load
