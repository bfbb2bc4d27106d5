#pragma once

#include <starwake/content/stage.hpp>

namespace starwake {

/// Returns the same entrance on the other side of the field, flipped left to right.
inline Arrival mirror_image(Arrival arrival) {
    arrival.x = {field_width - arrival.x.high, field_width - arrival.x.low};
    arrival.mirrored = !arrival.mirrored;
    return arrival;
}

}  // namespace starwake
