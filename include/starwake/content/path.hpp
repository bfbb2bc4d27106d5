#pragma once

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

enum class Ease : std::uint8_t { none, in, out, both };

/// A leg that ends at a set place: it has `to` or `by`.
struct Glide {
    Vec2 target;
    bool relative =
        false;  ///< `by` (from where the leg starts) rather than `to` (in the field, or on the parent)
    std::optional<Vec2> via;  ///< bends the way toward this point, which is given as the target is
    Ease ease = Ease::both;
};

/// `[[move]]`: one leg of a path. One that sets neither a place nor a course flies on as the last leg ended:
/// at rest after a glide, or at the start.
struct Leg {
    Ticks ticks = 0;  ///< `seconds`; 0, on a last leg that is no glide, is for ever
    std::optional<Glide> glide;

    std::optional<Vec2> velocity;
    std::optional<Angle> heading;  ///< at the start of a path, down
    std::optional<Fixed> speed;
    bool aim = false;  ///< sets out toward the nearest ship
    Angle turn;
    Angle chase;         ///< how fast it may turn toward the nearest ship
    Fixed acceleration;  ///< the speed stays between 0 and top_speed
    Fixed top_speed = 12;
    std::optional<Range<Fixed>> bounce;  ///< turns back when its centre's x passes either end

    Vec2 sway;  ///< a sine wave of this many px, added to any leg
    std::array<Ticks, 2> sway_ticks{120,
                                    120};  ///< `sway_seconds`: the period, one number or one for each axis
};

/// paths/ID.toml. Wherever a path is wanted, a file may give `path = "ID"`, or `[[move]]` legs (and
/// `loop_from`) of its own, or just `velocity = [x, y]`.
struct PathDef {
    std::string id;  ///< empty for one that was written in place
    std::vector<Leg> legs;
    std::optional<std::uint16_t> loop_from;  ///< the leg that follows the last; counted from 1 in a file
};

}  // namespace starwake
