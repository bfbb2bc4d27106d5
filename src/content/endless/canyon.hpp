#pragma once

#include <starwake/collision/wall_mask.hpp>
#include <starwake/math/rng.hpp>

namespace starwake {

/// The measures of a canyon, in px.
struct CanyonShape {
    int length;          ///< The mask is this long, and its first and last fields are left open.
    int passage;         ///< The sides are at least this far apart.
    int gate;            ///< The opening in a fence, and the room beside an island, are this wide.
    int spacing;         ///< Fences and islands are this far apart.
    bool plugs = false;  ///< Soft rock blocks the way here and there.
};

/// Builds a winding canyon with islands and fences, and a way through that is never narrower than the gate.
WallMask carve_canyon(const CanyonShape& shape, Rng& rng);

}  // namespace starwake
