#include "move_only.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tick/move_only_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starwake::bench::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void move_positions(sim::Columns& columns) {
    const hn::CappedTag<std::int32_t, 8> d;
    auto* const positions = reinterpret_cast<std::int32_t*>(columns.positions.data());
    const auto* const motions = reinterpret_cast<const std::int32_t*>(columns.motions.data());
    for (std::size_t block = 0, end = 2 * columns.slots(); block != end; block += sim::Columns::block) {
        for (std::size_t i = block; i != block + sim::Columns::block; i += hn::Lanes(d))
            hn::Store(hn::Add(hn::Load(d, positions + i), hn::Load(d, motions + i)), d, positions + i);
    }
}

}  // namespace starwake::bench::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::bench {

HWY_EXPORT(move_positions);

void move_only(sim::Columns& columns) {
    HWY_DYNAMIC_DISPATCH(move_positions)(columns);
}

}  // namespace starwake::bench
#endif
