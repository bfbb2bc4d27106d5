#include "cell_set.hpp"
#include "instruction_sets.hpp"
#include "kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cull/cell_set_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "motion_lanes_simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {

/// `rows` are those of a CellSet, in halves.
HWY_INLINE MaskI32 is_in_cells(const MotionLanes& moves, const std::int32_t* rows) {
    static_assert(std::endian::native == std::endian::little);
    const auto cell_of = [](VecI32 end, VecI32 motion) HWY_ATTR {
        return hn::ShiftRight<CellSet::cell_shift>(hn::Sub(end, hn::ShiftRight<1>(motion)));
    };
    const auto column = cell_of(moves.x, moves.dx);
    const auto row =
        hn::Sub(hn::Clamp(cell_of(moves.y, moves.dy), all(CellSet::first_row), all(CellSet::last_row)),
                all(CellSet::first_row));
    const auto half = hn::Add(hn::Add(row, row), hn::And(hn::ShiftRight<5>(column), all(1)));
    return hn::Lt(hn::GatherIndex(Lanes{}, rows, half) << hn::AndNot(column, all(31)), all(0));
}

HWY_FLATTEN void list_in_cells_lanes(const Columns& columns, const CellSet& cells, SlotList& list) {
    const auto* rows = reinterpret_cast<const std::int32_t*>(cells.rows());
    Slot* next = list.buffer.data();
    const Vec2* const positions = columns.positions.data();
    const Vec2* const motions = columns.motions.data();
    std::size_t block = 0;
    for (const std::uint64_t living : columns.living) {
        for (std::size_t lane = 0; lane < Columns::block && (living >> lane) != 0;
             lane += hn::Lanes(Lanes{})) {
            const auto slots = hn::Add(all(static_cast<std::int32_t>(block + lane)), hn::Iota(Lanes{}, 0));
            const MotionLanes moves = load_motion_lanes(positions + block + lane, motions + block + lane);
            next = add_to(next, slots, is_in_cells(moves, rows), living >> lane);
        }
        block += Columns::block;
    }
    list.count = next - list.buffer.data();
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(list_in_cells_lanes);

void list_in_cells(const Columns& columns, const CellSet& cells, SlotList& list) {
    list.clear_for(columns.slots());
    HWY_DYNAMIC_DISPATCH(list_in_cells_lanes)(columns, cells, list);
}

}  // namespace starwake::sim
#endif
