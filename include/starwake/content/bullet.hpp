#pragma once

#include <string>

#include <starwake/content/look.hpp>
#include <starwake/pattern/program.hpp>

namespace starwake {

/// Something that flies. It is hostile when a monster fires it, and a shot when a ship does.
struct BulletDef {
    std::string id;
    Look look;
    Vec2 size{16, 16};
    Fixed radius = 4;
    std::string sound;

    // A pattern ignores these, and sets speeds itself.
    Fixed speed = 2;
    Fixed acceleration = Fixed::ratio(1, 5);
    Fixed top_speed = 8;

    // These apply to a shot.
    std::int32_t damage = 1;
    std::int32_t pierce = 0;
    Angle homing;

    // These apply to a beam from a barrel.
    bool laser = false;
    std::int32_t segments = 20;
    Ticks warning_ticks = 45;
    std::string head_sprite;

    // These say what it does at rock.
    Fixed dig;
    Fixed build;
    std::int32_t bounces = 0;
};

/// A compiled bullet pattern.
struct PatternDef {
    std::string id;
    pattern::Program program;
    /// Each of the program's styles has a bullet here, which is none where a BulletML label names no bullet.
    std::vector<BulletId> bullets;
};

}  // namespace starwake
