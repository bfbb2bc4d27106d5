#pragma once

#include <string>
#include <variant>

#include <starwake/content/look.hpp>
#include <starwake/pattern/program.hpp>

namespace starwake {

/// One round bullet, which may change its kind in flight.
struct PlainBullet {
    BulletId becomes;
    Ticks after = ticks_per_second;
};

/// A head, and a tail that leaves the muzzle at one segment a tick.
struct Segmented {
    std::int32_t segments = 20;
};

/// A barrel fires this straight, after a warning. Its segments are boxes.
struct Laser : Segmented {
    Ticks warning_ticks = 45;
    std::string head_sprite;
};

/// Its head is steered as any bullet is, and its round segments follow the same path.
struct CurvedLaser : Segmented {};

inline constexpr std::int32_t curved_segment_limit = 240;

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
    bool cancels = false;
    BulletId reflects;

    // These say what it does at rock.
    Fixed dig;
    Fixed build;
    std::int32_t bounces = 0;

    /// This applies to a hostile bullet.
    std::variant<PlainBullet, Laser, CurvedLaser> form;

    bool is_laser() const { return std::holds_alternative<Laser>(form); }
    bool is_curved() const { return std::holds_alternative<CurvedLaser>(form); }
    const Laser& laser() const { return std::get<Laser>(form); }
    /// Says whether, as a shot, it meets hostile bullets.
    bool stops_bullets() const { return cancels || reflects; }
};

/// A compiled bullet pattern.
struct PatternDef {
    std::string id;
    pattern::Program program;
    /// Each of the program's styles has a bullet here, which is none where a BulletML label names no bullet.
    std::vector<BulletId> bullets;
};

}  // namespace starwake
