#pragma once
// Nothing here affects play.

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

/// Where a sprite's nose points. Monsters are painted nose down, everything else nose up.
enum class Facing : std::uint8_t { fixed, motion, ship };

/// The size of each frame of a sprite sheet, in the picture's own pixels. A picture with none is shown whole.
using FrameSize = std::optional<Vec2>;

/// A further sprite that moves with its owner and hits nothing, such as a rotor or a halo.
struct Ornament {
    std::string sprite;
    FrameSize frame_size;
    Ticks frame_ticks = 6;
    Vec2 size{32, 32};
    Vec2 offset;
    Angle spin;
    Angle rock;
    Fixed pulse;
    Ticks period = 60;
    bool both_sides = false;
    bool below = false;
    bool light = false;
};

/// How a monster, bullet, ship or pickup is drawn.
struct Look {
    std::vector<std::string> frames;  ///< These are IDs of sprites, and there is at least one.
    FrameSize frame_size;
    Ticks frame_ticks = 6;
    Rgb tint;
    std::optional<Rgb> glow;
    Facing facing = Facing::fixed;
    Angle spin;
    std::vector<Vec2> engines;
    std::vector<Ornament> ornaments;
};

}  // namespace starwake
