// Reads shots or bullets a vector at a time, and lists some. Highway includes it once for each instruction
// set.

#if defined(STARWAKE_SIM_MOTION_LANES_SIMD) == defined(HWY_TARGET_TOGGLE)
#ifdef STARWAKE_SIM_MOTION_LANES_SIMD
#undef STARWAKE_SIM_MOTION_LANES_SIMD
#else
#define STARWAKE_SIM_MOTION_LANES_SIMD
#endif

#include <bit>

#include <hwy/highway.h>

#include "kernels.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::int32_t, most_lanes>;
using VecI32 = hn::Vec<Lanes>;
using MaskI32 = hn::Mask<Lanes>;

HWY_INLINE VecI32 all(std::int32_t value) {
    return hn::Set(Lanes{}, value);
}

/// Gives a bit for each lane.
template <class Tag>
HWY_INLINE std::uint64_t bits_of(Tag d, hn::Mask<Tag> lanes) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, lanes, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

/// Holds the raw positions and motions of one vector of slots.
struct MotionLanes {
    VecI32 x, y, dx, dy;
};

HWY_INLINE MotionLanes load_motion_lanes(const Vec2* positions, const Vec2* motions) {
    // GCC would compile the constructor of a default MotionLanes without the instruction set.
    VecI32 x, y, dx, dy;
    hn::LoadInterleaved2(Lanes{}, reinterpret_cast<const std::int32_t*>(positions), x, y);
    hn::LoadInterleaved2(Lanes{}, reinterpret_cast<const std::int32_t*>(motions), dx, dy);
    return {x, y, dx, dy};
}

/// For each set of lanes, as bits, this table lists those lanes in rising order. Highway 1.0's Compress
/// copies its table on every call.
alignas(64) constexpr auto chosen_lanes = [] {
    std::array<std::array<std::uint8_t, most_lanes>, 1U << most_lanes> table{};
    for (unsigned bits = 0; bits != table.size(); ++bits) {
        for (unsigned rest = bits, i = 0; rest != 0; rest &= rest - 1)
            table[bits][i++] = static_cast<std::uint8_t>(std::countr_zero(rest));
    }
    return table;
}();

/// Adds the chosen slots, of those whose bit is set in `valid`, and returns the list's new end. It writes a
/// whole vector.
HWY_INLINE Slot* add_to(Slot* end, VecI32 slots, MaskI32 chosen, std::uint64_t valid) {
    const Lanes d;
    const std::uint64_t bits = bits_of(d, chosen) & valid;
    const auto lanes =
        hn::PromoteTo(d, hn::LoadU(hn::Rebind<std::uint8_t, Lanes>{}, chosen_lanes[bits].data()));
    hn::StoreU(hn::TableLookupLanes(slots, hn::IndicesFromVec(d, lanes)), d,
               reinterpret_cast<std::int32_t*>(end));
    return end + std::popcount(bits);
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
