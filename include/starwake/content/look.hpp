#pragma once
// How a thing is drawn. Nothing here affects play.

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

/// Where a sprite's nose points. Monsters are painted nose down, everything else nose up.
enum class Facing : std::uint8_t { fixed, motion, ship };

/// `[[ornament]]`: a further sprite that moves with its owner and hits nothing, such as a rotor or a halo.
struct Ornament {
    std::string sprite;
    Vec2 size{32, 32};
    Vec2 offset;
    Angle spin;
    Angle rock;               ///< swings this far to either side, as a wing or a leg does
    Fixed pulse;              ///< grows and shrinks by this fraction
    Ticks period = 60;        ///< of rock and pulse
    bool both_sides = false;  ///< also drawn mirrored
    bool below = false;
    bool light = false;  ///< added to the picture as light, not painted over it
};

/// These keys stand directly in their owner's table.
struct Look {
    std::vector<std::string> frames;  ///< `sprite`: an ID, or a list to animate; by default the owner's ID
    Ticks frame_ticks = 6;
    Rgb tint;
    std::optional<Rgb> glow;  ///< the halo beneath it, and the colour of its sparks and shards
    Facing facing = Facing::fixed;
    Angle spin;
    std::vector<Vec2> engines;  ///< where flames burn, from its centre
    std::vector<Ornament> ornaments;
};

}  // namespace starwake
