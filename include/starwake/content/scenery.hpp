#pragma once
// What a stage shows behind and over the fight. Nothing here affects play.

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

/// A sprite that repeats down the field, and moves at a share of the walls' speed.
struct BackgroundLayer {
    std::string sprite;
    Vec2 size{600, 700};
    std::optional<Fixed> x;  ///< Without one, the sprite repeats across the field too.
    Fixed share = Fixed::ratio(1, 2);
    Fixed drift;
    Fixed drift_x;
    Fixed opacity = 1;
    Rgb tint;
    bool light = false;
    bool above = false;

    friend bool operator==(const BackgroundLayer&, const BackgroundLayer&) = default;
};

/// The space behind the fight.
struct Background {
    Rgb colour{10, 14, 31};
    std::vector<Rgb> nebula;
    std::int32_t stars = 120;
    Fixed drift = Fixed::ratio(1, 2);
    std::string tile;
    std::vector<BackgroundLayer> layers;  ///< They run from the farthest to the nearest.

    friend bool operator==(const Background&, const Background&) = default;
};

enum class RockTexture : std::uint8_t { stone, strata, crystal, comb, plating };

/// How the walls are painted.
struct TerrainLook {
    RockTexture texture = RockTexture::stone;
    Rgb rock{86, 78, 104};
    Rgb edge{214, 190, 170};
    Rgb fence{84, 160, 255};
    std::optional<Rgb> soft;  ///< Without one, soft rock's colour follows from `rock`.

    friend bool operator==(const TerrainLook&, const TerrainLook&) = default;
};

/// How the walls that a monster carries differ from the stage's.
struct TerrainChanges {
    std::optional<RockTexture> texture;
    std::optional<Rgb> rock, edge, fence, soft;

    TerrainLook applied_to(const TerrainLook& look) const {
        return {texture.value_or(look.texture), rock.value_or(look.rock), edge.value_or(look.edge),
                fence.value_or(look.fence), soft ? soft : look.soft};
    }
};

/// A picture that sweeps by as a phase begins.
struct CutIn {
    std::string sprite;
    Vec2 size{320, 320};
    Rgb colour{255, 106, 74};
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
