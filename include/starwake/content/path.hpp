#pragma once

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

enum class Ease : std::uint8_t { none, in, out, both };

/// The way of a leg that ends at a set position.
struct Glide {
    Vec2 target;
    bool relative = false;  ///< The target and `via` are offsets from the leg's start.
    std::optional<Vec2> via;
    Ease ease = Ease::both;
};

/// One leg of a path. One that sets neither a glide nor a course flies on as the last leg ended, which is at
/// rest after a glide or at the start.
struct Leg {
    Ticks ticks = 0;  ///< With 0, a last leg that is no glide lasts for ever.
    std::optional<Glide> glide;

    std::optional<Vec2> velocity;
    std::optional<Angle> heading;
    std::optional<Fixed> speed;
    bool aim = false;
    Angle turn;
    Angle chase;
    Fixed acceleration;
    Fixed top_speed = 12;
    std::optional<Range<Fixed>> bounce;

    Vec2 sway;
    std::array<Ticks, 2> sway_ticks{120, 120};
};

/// How a monster moves.
struct PathDef {
    std::string id;  ///< It is empty for a path that was written in its user's file.
    std::vector<Leg> legs;
    std::optional<std::uint16_t> loop_from;  ///< This is the index of the leg that follows the last.
};

}  // namespace starwake
