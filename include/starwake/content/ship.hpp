#pragma once

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/look.hpp>

namespace starwake {

inline constexpr std::size_t weapon_limit = 32;

enum class Trigger : std::uint8_t { always, focused, unfocused, bomb };

/// `[[weapon]]`. `both_sides = true` adds a twin with x and angles negated.
struct Weapon {
    BulletId shot;
    Ticks every_ticks = 4;
    Range<std::int32_t> power{1,
                              99};  ///< the levels at which it fires; in a file, one number means "and above"
    Trigger when = Trigger::always;  ///< `bomb` fires by itself while a bomb lasts; the rest need the button
    Vec2 offset;
    Vec2 focus_offset;  ///< by default, offset
    Angle angle;
    Angle focus_angle;  ///< by default, angle
    std::string drone;  ///< a sprite drawn at the muzzle
    Vec2 drone_size{16, 16};
};

/// `[bomb]`. While it lasts the ship is safe, and a wave that spreads from where it was set off clears
/// bullets.
struct Bomb {
    Ticks ticks = 120;  ///< `seconds`
    Fixed wave_speed = 16;
    std::int32_t wave_damage = 0;  ///< each tick, to every monster inside the wave
    Fixed beam_width;              ///< of a beam from the ship to the top of the field
    std::int32_t beam_damage = 0;  ///< each tick, to every monster in the beam
    std::string sound;
};

/// ships/ID.toml.
struct ShipDef {
    std::string id;
    std::string name;
    std::string description;
    Look look;
    Vec2 size{40, 40};  ///< as drawn
    Vec2 inset;         ///< from size to the hull, which walls stop and pickups touch
    Fixed core_radius = 3;
    Fixed speed = 5;
    Fixed focus_speed = 3;
    Rgb hit_colour{255, 64, 64};
    std::int32_t lives = 3;
    std::int32_t bombs = 3;       ///< at the start and after each death; with 0 it never has one
    std::vector<Weapon> weapons;  ///< at most weapon_limit, twins included
    Bomb bomb;

    Vec2 hull_half_size() const { return scaled(size, 1, 2) - inset; }
};

}  // namespace starwake
