#pragma once

#include <string>

#include <starwake/content/look.hpp>
#include <starwake/content/weapon.hpp>

namespace starwake {

/// Something that a player gains by touching it.
struct PickupDef {
    std::string id;
    Look look;
    Vec2 size{22, 22};
    Fixed speed = 2;
    std::int32_t score = 0;
    std::int32_t power = 0;
    std::int32_t bombs = 0;
    std::int32_t lives = 0;
    std::int32_t shield = 0;
    WeaponSet weapon = WeaponSet::none;
    std::int32_t wake = 0;
    std::string sound;
};

}  // namespace starwake
