#pragma once

#include <starwake/collision/wall_mask.hpp>
#include <starwake/math/rng.hpp>

namespace starwake {

/// All in px.
struct CanyonShape {
    int length;   ///< of the mask, whose first and last fields are left open
    int passage;  ///< between the sides, at its narrowest
    int gate;     ///< the opening in a fence, and the room beside an island
    int spacing;  ///< from one fence or island to the next
};

/// A winding canyon with islands and fences, and a way through that is never narrower than the gate.
WallMask carve_canyon(const CanyonShape& shape, Rng& rng);

}  // namespace starwake
