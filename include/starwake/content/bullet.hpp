#pragma once

#include <string>

#include <starwake/content/look.hpp>
#include <starwake/pattern/program.hpp>

namespace starwake {

/// bullets/ID.toml: something that flies, hostile when a monster fires it and a shot when a ship does.
struct BulletDef {
    std::string id;
    Look look;
    Vec2 size{16, 16};  ///< as drawn; also a shot's box, and a laser segment's width and length
    Fixed radius = 4;   ///< what hits, of a hostile bullet that is not a laser
    std::string sound;  ///< played when it is fired

    // From a barrel or a ship. A pattern sets speeds itself.
    Fixed speed = 2;
    Fixed acceleration = Fixed::ratio(1, 5);  ///< from a barrel only
    Fixed top_speed = 8;                      ///< from a barrel only; a laser's is at most size.y

    // As a shot.
    std::int32_t damage = 1;
    std::int32_t pierce = 0;  ///< monsters that it passes through before one stops it
    Angle homing;             ///< how fast it turns toward the nearest monster

    // As a beam from a barrel.
    bool laser = false;
    std::int32_t segments = 20;  ///< behind the head
    Ticks warning_ticks = 45;
    std::string head_sprite;
};

/// patterns/ID.xml or patterns/ID.toml.
struct PatternDef {
    std::string id;
    pattern::Program program;
    /// The bullet for each of the program's styles; none where a BulletML label names no bullet.
    std::vector<BulletId> bullets;
};

}  // namespace starwake
