#pragma once
// This file holds arithmetic on four of a node's lanes at once, which every 64-bit processor has.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <functional>

#include <starwake/collision/broad_phase/box_tree.hpp>

namespace starwake::detail {

using Ints = std::int32_t __attribute__((vector_size(16)));
using Floats = float __attribute__((vector_size(16)));
using LaneEdges = std::array<std::int32_t, BoxTree::lanes>;

inline Ints ints_at(const LaneEdges& edges, std::uint32_t first) {
    Ints ints;
    std::memcpy(&ints, &edges[first], sizeof ints);
    return ints;
}

inline Floats floats_at(const LaneEdges& edges, std::uint32_t first) {
    return __builtin_convertvector(ints_at(edges, first), Floats);
}

template <class Vector>
Vector all(auto value) {
    return Vector{value, value, value, value};
}

/// Returns all ones in the lanes where `a` is the greater.
template <class Vector>
Ints above(Vector a, Vector b) {
    return std::greater<>{}(a, b);
}

template <class Vector>
Vector higher(Vector a, Vector b) {
    return above(a, b) ? a : b;
}

template <class Vector>
Vector lower(Vector a, Vector b) {
    return above(b, a) ? a : b;
}

/// Returns a bit for each lane of a comparison.
inline std::uint32_t bits_of(Ints mask) {
#ifdef __SSE2__
    return static_cast<std::uint32_t>(__builtin_ia32_movmskps(std::bit_cast<Floats>(mask)));
#else
    return static_cast<std::uint32_t>((mask[0] & 1) | (mask[1] & 2) | (mask[2] & 4) | (mask[3] & 8));
#endif
}

/// This is touch(), for a loop that does little else.
inline bool touch_in_lanes(const Edges& first, const Edges& second) {
    const auto a = std::bit_cast<Ints>(first), b = std::bit_cast<Ints>(second);
    return bits_of(above(__builtin_shufflevector(a, b, 0, 1, 4, 5),
                         __builtin_shufflevector(b, a, 2, 3, 6, 7))) == 0;
}

/// Returns a bit for each of a node's children that `misses(first_lane)` does not rule out.
template <class Misses>
std::uint32_t lanes_left(const BoxTree::Node& node, Misses misses) {
    return ~(bits_of(misses(0)) | bits_of(misses(4)) << 4) & ((1U << node.count) - 1);
}

}  // namespace starwake::detail
