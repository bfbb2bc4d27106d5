#include "sift.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sift_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::int32_t, 16>;

HWY_INLINE void list_living(hn::Mask<Lanes> marked, const Columns& columns, Slot first,
                            std::vector<Slot>& list) {
    if (hn::AllFalse(Lanes{}, marked)) return;
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Lanes{}, marked, bytes.data());
    for (unsigned bits = bytes[0] | (bytes[1] << 8U); bits != 0; bits &= bits - 1) {
        const Slot slot = first + static_cast<Slot>(std::countr_zero(bits));
        if (columns.generation[slot] != 0) list.push_back(slot);
    }
}

HWY_INLINE hn::Vec<Lanes> beyond(hn::Vec<Lanes> place, Fixed centre, Fixed half) {
    const Lanes d;
    return hn::Sub(hn::Abs(hn::Sub(place, hn::Set(d, centre.raw()))), hn::Set(d, half.raw()));
}

void move_and_sift_lanes(Columns& columns, std::span<const Box> ship_zones, Sifted& sifted) {
    const Lanes d;
    constexpr Box inside = inset(field_box, {-exit_margin, -exit_margin});
    const auto count = static_cast<Slot>(columns.x.size());
    for (Slot i = 0; i < count; i += static_cast<Slot>(hn::Lanes(d))) {
        const auto dx = hn::LoadU(d, &columns.dx[i]);
        const auto dy = hn::LoadU(d, &columns.dy[i]);
        const auto x = hn::Add(hn::LoadU(d, &columns.x[i]), dx);
        const auto y = hn::Add(hn::LoadU(d, &columns.y[i]), dy);
        hn::StoreU(x, d, &columns.x[i]);
        hn::StoreU(y, d, &columns.y[i]);

        const auto outside = hn::Max(beyond(x, inside.centre.x, inside.half_size.x),
                                     beyond(y, inside.centre.y, inside.half_size.y));
        list_living(hn::Gt(outside, hn::Zero(d)), columns, i, sifted.near_edge);

        auto gap = hn::Set(d, 1);
        for (const Box& zone : ship_zones) {
            gap = hn::Min(gap, hn::Max(hn::Sub(beyond(x, zone.centre.x, zone.half_size.x), hn::Abs(dx)),
                                       hn::Sub(beyond(y, zone.centre.y, zone.half_size.y), hn::Abs(dy))));
        }
        list_living(hn::Lt(gap, hn::Set(d, 1)), columns, i, sifted.near_ship);
    }
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(move_and_sift_lanes);

void move_and_sift(Columns& columns, std::span<const Box> ship_zones, Sifted& sifted) {
    sifted.near_edge.clear();
    sifted.near_ship.clear();
    HWY_DYNAMIC_DISPATCH(move_and_sift_lanes)(columns, ship_zones, sifted);
}

}  // namespace starwake::sim
#endif
