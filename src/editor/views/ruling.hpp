#pragma once

#include <starwake/content/basics.hpp>

#include <initializer_list>

namespace starwake::editor {

/// Returns the shortest round length of time whose marks would be at least `room` pixels apart.
inline Ticks ruling_step(float pixels_per_tick, float room) {
    for (const Ticks seconds : {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800}) {
        if (static_cast<float>(seconds * ticks_per_second) * pixels_per_tick >= room)
            return seconds * ticks_per_second;
    }
    return 3600 * ticks_per_second;
}

}  // namespace starwake::editor
