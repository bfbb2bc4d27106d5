#pragma once
// What a stage shows behind and over the fight. Nothing here affects play.

#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

/// The space behind the fight.
struct Background {
    Rgb colour{10, 14, 31};
    std::vector<Rgb> nebula;
    std::int32_t stars = 120;
    Fixed drift = Fixed::ratio(1, 2);
    std::string tile;
};

enum class RockTexture : std::uint8_t { stone, strata, crystal, comb, plating };

/// How the walls are painted.
struct TerrainLook {
    RockTexture texture = RockTexture::stone;
    Rgb rock{86, 78, 104};
    Rgb edge{214, 190, 170};
    Rgb fence{84, 160, 255};
};

/// A large, dim sprite that drifts by behind everything.
struct Landmark {
    std::string sprite;
    Vec2 size{300, 300};
    Ticks at = 0;
    Fixed x = 300;
    Fixed y = 0;
    Fixed speed = Fixed::ratio(1, 3);
    Angle spin;
    Fixed opacity = 1;
};

enum class NoticeStyle : std::uint8_t { hint, warning, from_behind };

/// Words that are shown over the fight for a time.
struct Notice {
    Ticks at = 0;
    Ticks ticks = 240;
    std::string text;
    NoticeStyle style = NoticeStyle::hint;
    Fixed x = 300;
};

}  // namespace starwake
