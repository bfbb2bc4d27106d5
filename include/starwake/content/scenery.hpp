#pragma once
// What a stage shows behind and over the fight. Nothing here affects play.

#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

/// `[background]`
struct Background {
    Rgb colour{10, 14, 31};
    std::vector<Rgb> nebula;           ///< up to three cloud colours; with none, the colour is plain
    std::int32_t stars = 120;          ///< on one field
    Fixed drift = Fixed::ratio(1, 2);  ///< px a second in a file; it goes on when the scroll stops
    std::string tile;                  ///< a sprite, as large as the field, laid over the nebula
};

enum class RockTexture : std::uint8_t { stone, strata, crystal, comb, plating };

/// `[terrain]`: how the walls are painted.
struct TerrainLook {
    RockTexture texture = RockTexture::stone;
    Rgb rock{86, 78, 104};
    Rgb edge{214, 190, 170};
    Rgb fence{84, 160, 255};
};

/// `[[landmark]]`: a large, dim sprite that drifts by behind everything.
struct Landmark {
    std::string sprite;
    Vec2 size{300, 300};
    Ticks at = 0;  ///< when its centre is at (x, y)
    Fixed x = 300;
    Fixed y = 0;
    Fixed speed = Fixed::ratio(1, 3);  ///< px a second in a file
    Angle spin;
    Fixed opacity = 1;
};

enum class NoticeStyle : std::uint8_t { hint, warning, from_behind };

/// `[[notice]]`. In the text, {move}, {fire}, {focus} and {bomb} stand for the player's controls.
struct Notice {
    Ticks at = 0;
    Ticks ticks = 240;  ///< `seconds`
    std::string text;
    NoticeStyle style = NoticeStyle::hint;
    Fixed x = 300;  ///< where `from_behind` marks the bottom edge
};

}  // namespace starwake
