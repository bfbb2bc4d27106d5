#include "move_only.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tick/move_only_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starwake::bench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void add_lanes(std::int32_t* places, const std::int32_t* motions, std::size_t count) {
    const hn::CappedTag<std::int32_t, 16> d;
    for (std::size_t i = 0; i < count; i += hn::Lanes(d)) {
        hn::StoreU(hn::Add(hn::LoadU(d, places + i), hn::LoadU(d, motions + i)), d, places + i);
    }
}

}  // namespace starwake::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::bench {

HWY_EXPORT(add_lanes);

void move_only(sim::Columns& columns) {
    HWY_DYNAMIC_DISPATCH(add_lanes)(columns.x.data(), columns.dx.data(), columns.x.size());
    HWY_DYNAMIC_DISPATCH(add_lanes)(columns.y.data(), columns.dy.data(), columns.y.size());
}

}  // namespace starwake::bench
#endif
