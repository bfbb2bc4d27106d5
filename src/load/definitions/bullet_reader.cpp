#include <fmt/format.h>

#include <algorithm>

#include "readers.hpp"

namespace starwake::load {
namespace {

void check_beam_has_no_gaps(const TomlTable& table, const BulletDef& laser) {
    const Fixed fastest = std::max(laser.speed, laser.top_speed);
    if (fastest <= laser.size.y) return;
    const auto px = [](Fixed value) { return static_cast<double>(value.raw()) / Fixed::one; };
    const std::string_view speed_key = laser.speed == fastest ? "speed" : "top_speed";
    table.error(
        table.has(speed_key) ? speed_key : "size",
        fmt::format("this laser would have gaps: its top speed is {:g} px a tick, but a segment is only "
                    "{:g} px long; lower \"{}\", or raise the second number of \"size\"",
                    px(fastest), px(laser.size.y), speed_key));
}

}  // namespace

void read_bullet(const TomlTable& table, BulletDef& bullet, LoadContext& context) {
    bullet.look = read_look(table, bullet.id, context);
    bullet.size = read_size(table, "size", bullet.size, bounds::small_size);
    bullet.radius = table.fixed("radius", bullet.radius, {0, bounds::small_size.high / 2});
    bullet.sound = context.art(Kind::sound, table, "sound");

    bullet.speed = table.fixed("speed", bullet.speed, bounds::speed);
    bullet.acceleration = table.fixed("acceleration", bullet.acceleration, bounds::signed_speed);
    bullet.top_speed = table.fixed("top_speed", std::max(bullet.top_speed, bullet.speed), bounds::speed);

    bullet.damage = table.integer("damage", bullet.damage, bounds::damage);
    bullet.pierce = table.integer("pierce", bullet.pierce, {0, 1000});
    bullet.homing = read_angle(table, "homing", bounds::steering);

    bullet.laser = table.boolean("laser", false);
    bullet.segments = table.integer("segments", bullet.segments, {0, 10'000});
    bullet.warning_ticks = table.integer("warning_ticks", bullet.warning_ticks, bounds::ticks);
    bullet.head_sprite = context.art(Kind::sprite, table, "head_sprite");
    if (bullet.laser) check_beam_has_no_gaps(table, bullet);
}

}  // namespace starwake::load
