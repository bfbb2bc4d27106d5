#pragma once

#include <starwake/sim/queries.hpp>

namespace starwake::sim {

/// Shots, bullets and monsters are removed once their box lies wholly further than this outside the field.
inline constexpr int exit_margin = 10;

constexpr bool has_left_field(Box box) {
    return !touches(box, inset(field_box, {-exit_margin, -exit_margin}));
}

}  // namespace starwake::sim
