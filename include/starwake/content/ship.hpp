#pragma once

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/look.hpp>
#include <starwake/content/weapon.hpp>

namespace starwake {

/// While a bomb lasts the ship is safe, and a wave that spreads from where it was set off clears bullets.
struct Bomb {
    Ticks ticks = 120;
    Fixed wave_speed = 16;
    std::int32_t wave_damage = 0;
    Fixed beam_width;
    std::int32_t beam_damage = 0;
    std::string sound;
    bool digs = false;
};

/// A kind of ship that a player flies.
struct ShipDef {
    std::string id;
    std::string name;
    std::string description;
    Look look;
    Vec2 size{40, 40};
    Vec2 inset;
    Fixed core_radius = 3;
    Fixed speed = 5;
    Fixed focus_speed = 3;
    Rgb hit_colour{255, 64, 64};
    std::int32_t lives = 3;
    std::int32_t bombs = 3;
    std::vector<Weapon> weapons;  ///< There are at most weapon_limit, twins included.
    WeaponSet first_set = WeaponSet::none;
    Bomb bomb;

    Vec2 hull_half_size() const { return scaled(size, 1, 2) - inset; }
};

}  // namespace starwake
