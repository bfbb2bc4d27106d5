#pragma once

#include <array>
#include <cstdint>

#include "sift.hpp"

namespace starwake::sim {

/// For each band across the field, one stretch in which nothing can meet rock or be about to leave. Its
/// tables fit a vector register, so it clears most bullets with no look-up in memory.
///
/// It speaks of places and motions rounded down to whole px. Something is clear if its y is from `top` to
/// `bottom`, its dy is within `pace`, and its x, give or take its dx, is in the stretch of its band.
struct Corridor {
    static constexpr int band_height = 50;
    static constexpr int pace = 8;

    /// Band 0 is never used, and its entries are zero.
    static constexpr int bands = 16;
    static constexpr int overhang = ((bands - 1) * band_height - field_height) / 2;
    static constexpr int first_y = -overhang - band_height;

    explicit Corridor(const Sieve& sieve);

    /// The ends of each stretch, in the rock map's columns.
    alignas(16) std::array<std::uint8_t, bands> left{}, right{};
    int top, bottom;
};

}  // namespace starwake::sim
