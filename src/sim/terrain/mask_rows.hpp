#pragma once

#include <optional>

#include <starwake/collision/walls.hpp>

namespace starwake::sim {

constexpr std::int64_t whole_px(std::int64_t raw) {
    return raw >> Fixed::fraction_bits;
}

constexpr int wrapped_row(std::int64_t row, int height) {
    return static_cast<int>((row % height + height) % height);
}

/// Gives the row of the mask that shows this many rows below the walls' top, if any does.
inline std::optional<int> row_in(Walls walls, std::int64_t row) {
    if (walls.mask == nullptr || walls.mask->height() == 0) return std::nullopt;
    if (walls.repeats) return wrapped_row(row, walls.mask->height());
    return row >= 0 && row < walls.mask->height() ? std::optional{static_cast<int>(row)} : std::nullopt;
}

}  // namespace starwake::sim
