#include "instruction_sets.hpp"
#include "kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cull/zones_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "motion_lanes_simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {

/// Gives a bit for each slot of a block. The compiler vectorises the plain loop.
HWY_INLINE std::uint64_t block_in_zones(const Vec2* positions, const Vec2* motions,
                                        std::span<const Zone> zones) {
    using Block = std::array<std::uint16_t, Columns::block>;
    const auto middle = [](Fixed end, Fixed motion) {
        return static_cast<std::uint16_t>((end.raw() - (motion.raw() >> 1)) >> Fixed::fraction_bits);
    };
    Block x, y;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    for (std::size_t i = 0; i != Columns::block; ++i) {
        x[i] = middle(positions[i].x, motions[i].x);
        y[i] = middle(positions[i].y, motions[i].y);
    }
    const hn::CappedTag<std::uint16_t, Columns::block> d;
    const auto spread = [&](std::uint32_t halves) HWY_ATTR {
        return hn::BitCast(d, hn::Set(hn::CappedTag<std::uint32_t, Columns::block / 2>{}, halves));
    };
    std::uint64_t inside = 0;
    for (std::size_t first = 0; first != Columns::block; first += hn::Lanes(d)) {
        const auto xs = hn::LoadU(d, &x[first]), ys = hn::LoadU(d, &y[first]);
        auto least = hn::Set(d, 1);
        for (const Zone& zone : zones) {
            const auto across = hn::SaturatedSub(hn::Sub(xs, spread(zone.left)), spread(zone.width));
            const auto along = hn::SaturatedSub(hn::Sub(ys, spread(zone.top)), spread(zone.height));
            least = hn::Min(least, hn::Or(across, along));
        }
        inside |= bits_of(d, hn::Eq(least, hn::Zero(d))) << first;
    }
    return inside;
}

HWY_FLATTEN void list_in_zones_lanes(const Columns& columns, std::span<const Zone> zones, SlotList& list) {
    Slot* next = list.buffer.data();
    Slot block = 0;
    for (const std::uint64_t living : columns.living) {
        const std::uint64_t inside =
            living & block_in_zones(&columns.positions[block], &columns.motions[block], zones);
        for (std::size_t lane = 0; lane != Columns::block; lane += hn::Lanes(Lanes{})) {
            const auto slots = hn::Add(all(static_cast<std::int32_t>(block + lane)), hn::Iota(Lanes{}, 0));
            next = add_to(next, slots, hn::FirstN(Lanes{}, most_lanes), inside >> lane);
        }
        block += Columns::block;
    }
    list.count = next - list.buffer.data();
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(list_in_zones_lanes);

void list_in_zones(const Columns& columns, std::span<const Zone> zones, SlotList& list) {
    list.clear_for(columns.slots());
    HWY_DYNAMIC_DISPATCH(list_in_zones_lanes)(columns, zones, list);
}

}  // namespace starwake::sim
#endif
