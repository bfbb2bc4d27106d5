// The first vector stage moves shots or bullets, and picks those that the grid does not rule out.

#include <bit>

#include "candidate_batch.hpp"
#include "instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cull/cull_coarse_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "motion_lanes_simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {

constexpr int far_pixel = ((CoarseGrid::far_cell + 1) << CoarseGrid::cell_bits) - 1;

/// Holds a pool's arrays from some slot on.
struct MotionArrays {
    Vec2* positions;
    const Vec2* motions;

    MotionArrays from(std::size_t slot) const { return {positions + slot, motions + slot}; }
};

using Words = Lanes;

/// Moves one vector of the arrays, whose lanes are x and y in turn.
HWY_INLINE hn::Vec<Words> move_vector(MotionArrays arrays, std::size_t index) {
    const Words d;
    auto* positions = reinterpret_cast<std::int32_t*>(arrays.positions) + index * hn::Lanes(d);
    const auto* motions = reinterpret_cast<const std::int32_t*>(arrays.motions) + index * hn::Lanes(d);
    const auto moved = hn::Add(hn::Load(d, positions), hn::Load(d, motions));
    hn::Store(moved, d, positions);
    return moved;
}

#if HWY_TARGET == HWY_SCALAR
// One lane cannot be cut into bytes.
using Bytes = hn::ScalableTag<std::uint8_t>;
using CellLanes = hn::Vec<Bytes>;

HWY_INLINE void move_to_cells(MotionArrays arrays, std::uint8_t* x, std::uint8_t* y) {
    const auto cell_of = [](hn::Vec<Words> position, int origin) {
        const auto pixel = static_cast<unsigned>((hn::GetLane(position) >> Fixed::fraction_bits) - origin);
        return static_cast<std::uint8_t>(std::min<unsigned>(pixel, far_pixel) >> CoarseGrid::cell_bits);
    };
    *x = cell_of(move_vector(arrays, 0), CoarseGrid::first_x);
    *y = cell_of(move_vector(arrays, 1), CoarseGrid::first_y);
}

HWY_INLINE CellLanes look_up(const std::array<std::uint8_t, CoarseGrid::bands>& table, CellLanes row) {
    return hn::Set(Bytes{}, table[hn::GetLane(row) >> CoarseGrid::band_bits]);
}

HWY_INLINE CellLanes unzip(CellLanes zipped) {
    return zipped;
}
#else
using Halves = hn::Repartition<std::uint16_t, Words>;
using Bytes = hn::Repartition<std::uint8_t, Words>;
using CellLanes = hn::Vec<Bytes>;

/// Moves two vectors. Gives their px on the grid, one in the even halves and the other in the odd.
HWY_INLINE hn::Vec<Halves> move_to_pixels(MotionArrays arrays, std::size_t even_index,
                                          std::size_t odd_index) {
    const Halves d;
    const auto twice = [](int half) HWY_ATTR {
        return hn::BitCast(Words{}, hn::Set(Halves{}, static_cast<std::uint16_t>(half)));
    };
    const auto origin = hn::BitCast(d, hn::OddEven(twice(CoarseGrid::first_y), twice(CoarseGrid::first_x)));
    const auto even = hn::ShiftRight<Fixed::fraction_bits>(move_vector(arrays, even_index));
    const auto odd = move_vector(arrays, odd_index);
    const auto pixels = hn::OddEven(hn::BitCast(d, odd), hn::BitCast(d, even));
    return hn::Min(hn::Sub(pixels, origin), hn::Set(d, far_pixel));
}

/// Moves four vectors, and gives their cells in one: a byte of each in every word.
HWY_INLINE hn::Vec<Words> move_to_words(MotionArrays arrays, std::size_t first) {
    const Bytes d;
    const auto low = hn::ShiftRight<CoarseGrid::cell_bits>(move_to_pixels(arrays, first, first + 2));
    const auto high = hn::ShiftLeft<8 - CoarseGrid::cell_bits>(move_to_pixels(arrays, first + 1, first + 3));
    return hn::BitCast(Words{}, hn::OddEven(hn::BitCast(d, high), hn::BitCast(d, low)));
}

/// Moves as many slots as a vector has bytes, and writes their cells in an order that unzip() undoes.
HWY_INLINE void move_to_cells(MotionArrays arrays, std::uint8_t* x, std::uint8_t* y) {
    const Bytes d;
    const auto first = move_to_words(arrays, 0), second = move_to_words(arrays, 4);
    hn::Store(hn::BitCast(d, hn::ConcatEven(Words{}, second, first)), d, x);
    hn::Store(hn::BitCast(d, hn::ConcatOdd(Words{}, second, first)), d, y);
}

HWY_INLINE CellLanes unzip(CellLanes zipped) {
    alignas(16) static constexpr auto order = [] {
        constexpr std::size_t slots = hn::MaxLanes(Words{}) / 2;  // Each moved vector holds this many.
        std::array<std::uint8_t, 16> bytes{};
        for (std::size_t slot = 0; slot != bytes.size(); ++slot) {
            const std::size_t vector = slot / slots;
            bytes[slot] = static_cast<std::uint8_t>((vector / 4 * slots + slot % slots) * 4 + vector % 4);
        }
        return bytes;
    }();
    return hn::TableLookupBytes(zipped, hn::LoadDup128(Bytes{}, order.data()));
}

HWY_INLINE CellLanes look_up(const std::array<std::uint8_t, CoarseGrid::bands>& table, CellLanes row) {
    const Bytes d;
    const hn::RebindToSigned<Bytes> signed_bytes;
    const auto band = hn::ShiftRight<CoarseGrid::band_bits>(row);
    const auto entry = hn::And(band, hn::Set(d, 15));
    auto found = hn::TableLookupBytes(hn::LoadDup128(d, table.data()), entry);
    for (std::int8_t first = 16; first != CoarseGrid::bands; first += 16) {
        const auto reached = hn::Gt(hn::BitCast(signed_bytes, band),
                                    hn::Set(signed_bytes, static_cast<std::int8_t>(first - 1)));
        const auto later = hn::TableLookupBytes(hn::LoadDup128(d, &table[first]), entry);
        found = hn::IfThenElse(hn::RebindMask(d, reached), later, found);
    }
    return found;
}
#endif

/// Gives zero for a cell in the range.
HWY_INLINE CellLanes beyond(CoarseGrid::CellRange range, CellLanes cells) {
    const Bytes d;
    return hn::SaturatedSub(hn::Sub(cells, hn::Set(d, range.first)), hn::Set(d, range.more));
}

HWY_INLINE std::uint64_t bits_in_order(hn::Mask<Bytes> zipped) {
    const Bytes d;
    return bits_of(d, hn::MaskFromVec(unzip(hn::VecFromMask(d, zipped))));
}

/// The cells are in the order that move_to_cells() gives.
struct alignas(64) BlockCells {
    std::array<std::uint8_t, Columns::block> x, y;
};

HWY_INLINE void move_block(MotionArrays block, BlockCells& cells) {
    for (std::size_t lane = 0; lane < Columns::block; lane += hn::Lanes(Bytes{}))
        move_to_cells(block.from(lane), &cells.x[lane], &cells.y[lane]);
}

/// Gives a bit for each slot that is clear.
template <std::size_t ships>
HWY_INLINE std::uint64_t clear_of(const BlockCells& cells, const CoarseGrid& grid) {
    const Bytes d;
    std::uint64_t clear = 0;
    for (std::size_t lane = 0; lane < Columns::block; lane += hn::Lanes(d)) {
        const CellLanes x = hn::Load(d, &cells.x[lane]);
        const CellLanes y = hn::Load(d, &cells.y[lane]);
        const CellLanes outside = hn::Or(
            hn::Or(hn::SaturatedSub(look_up(grid.left, y), x), hn::SaturatedSub(x, look_up(grid.right, y))),
            beyond(grid.rows, y));
        auto is_clear = hn::Eq(outside, hn::Zero(d));
        for (std::size_t ship = 0; ship != ships; ++ship) {
            const CoarseGrid::CellRect zone = grid.zones[ship];
            is_clear =
                hn::AndNot(hn::Eq(hn::Or(beyond(zone.x, x), beyond(zone.y, y)), hn::Zero(d)), is_clear);
        }
        clear |= bits_in_order(is_clear) << lane;
    }
    return clear;
}

/// Writes a few slots at a time, wanted or not, which saves mispredicted branches. Returns the end of the
/// wanted.
HWY_INLINE Slot* list_slots(Slot* list, Slot first, std::uint64_t bits) {
    constexpr int batch = 6;
    constexpr std::uint64_t last_bit = std::uint64_t{1} << 63U;  // Without it, GCC branches on zero.
    static_assert(batch <= most_lanes);
    Slot* const end = list + std::popcount(bits);
    do {
        for (int i = 0; i != batch; ++i, bits &= bits - 1)
            *list++ = first + static_cast<Slot>(std::countr_zero(bits | last_bit));
    } while (bits != 0);
    return end;
}

/// Starts to load one block of an array, if there is one.
HWY_INLINE void prefetch(std::span<const Vec2> array, std::size_t block) {
    constexpr std::size_t in_line = 64 / sizeof(Vec2);
    if (block * Columns::block >= array.size()) return;
    for (std::size_t i = 0; i != Columns::block; i += in_line)
        __builtin_prefetch(&array[block * Columns::block + i], 0, 1);
}

/// Copies the candidates from `first` on, a few at a time.
HWY_INLINE void copy_out(MotionArrays pool, std::size_t first, CandidateBatch& batch) {
    const std::size_t count = batch.count;
    // What fills up the last few need only be a slot of this pool.
    std::fill_n(&batch.slots[count], most_lanes, 0);
    for (std::size_t few = first / most_lanes * most_lanes; few < count; few += most_lanes) {
        for (std::size_t i = few; i != few + most_lanes; ++i) {
            const Slot slot = batch.slots[i];
            batch.positions[i] = pool.positions[slot];
            batch.motions[i] = pool.motions[slot];
        }
    }
}

using RunCells = std::array<BlockCells, CandidateBatch::blocks_at_once>;
using RunBits = std::array<std::uint64_t, CandidateBatch::blocks_at_once>;

/// Finds the clear slots of the first `count` blocks, and meanwhile prefetches as many blocks of `coming`.
template <std::size_t ships>
HWY_FLATTEN void find_clear(const RunCells& cells, std::size_t count, const CoarseGrid& shared,
                            std::span<const Vec2> coming, RunBits& clear) {
    const CoarseGrid grid = shared;  // The compiler can see that the stores leave a copy alone.
    for (std::size_t i = 0; i != count; ++i) {
        prefetch(coming, i);
        clear[i] = clear_of<ships>(cells[i], grid);
    }
}

/// Each step has a loop of its own. In one loop, each would wait for the one before it.
HWY_FLATTEN void cull_coarse_lanes(Columns& columns, std::size_t first, const CoarseGrid& grid,
                                   CandidateBatch& batch) {
    const auto living = std::span{columns.living}.subspan(first);
    const std::size_t count = std::min(CandidateBatch::blocks_at_once, living.size());
    if (count == 0) return;
    const MotionArrays pool{columns.positions.data(), columns.motions.data()};
    const std::size_t end_slot = (first + count) * Columns::block;
    RunCells cells;
    for (std::size_t i = 0; i != count; ++i) move_block(pool.from((first + i) * Columns::block), cells[i]);

    constexpr std::array kernels{find_clear<0>, find_clear<1>, find_clear<2>};
    static_assert(kernels.size() == player_limit + 1);
    RunBits clear;
    kernels[grid.ships](cells, count, grid, std::span{columns.positions}.subspan(end_slot), clear);

    const auto coming = std::span{columns.motions}.subspan(end_slot);
    const std::size_t before = batch.count;
    Slot* end = &batch.slots[before];
    for (std::size_t i = 0; i != count; ++i) {
        prefetch(coming, i);
        end = list_slots(end, static_cast<Slot>((first + i) * Columns::block), living[i] & ~clear[i]);
    }
    batch.count = end - batch.slots.data();
    copy_out(pool, before, batch);
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(cull_coarse_lanes);

void cull_coarse(Columns& columns, std::size_t first, const CoarseGrid& grid, CandidateBatch& batch) {
    HWY_DYNAMIC_DISPATCH(cull_coarse_lanes)(columns, first, grid, batch);
}

}  // namespace starwake::sim
#endif
