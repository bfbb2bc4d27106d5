#include "move_only.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tick/move_only_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starwake::bench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void move_bundles(sim::Columns& columns) {
    const hn::CappedTag<std::int32_t, sim::Bundle::slots> d;
    for (sim::Bundle& bundle : columns.bundles) {
        for (std::size_t i = 0; i < sim::Bundle::slots; i += hn::Lanes(d)) {
            hn::Store(hn::Add(hn::Load(d, &bundle.x[i]), hn::Load(d, &bundle.dx[i])), d, &bundle.x[i]);
            hn::Store(hn::Add(hn::Load(d, &bundle.y[i]), hn::Load(d, &bundle.dy[i])), d, &bundle.y[i]);
        }
    }
}

}  // namespace starwake::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::bench {

HWY_EXPORT(move_bundles);

void move_only(sim::Columns& columns) {
    HWY_DYNAMIC_DISPATCH(move_bundles)(columns);
}

}  // namespace starwake::bench
#endif
