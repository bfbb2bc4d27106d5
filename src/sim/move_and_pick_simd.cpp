// The first vector stage: moves shots or bullets, and picks those that the chart does not clear.

#include <bit>

#include "instruction_sets.hpp"
#include "suspects.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "move_and_pick_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr int far_pixel = ((Chart::far_cell + 1) << Chart::cell_bits) - 1;

/// One axis of the slots of a block.
struct Axis {
    Bundle* bundles;
    decltype(Bundle::x) Bundle::*places, Bundle::*motions;
    int origin;
};

using Words = hn::CappedTag<std::int32_t, Bundle::slots>;

HWY_INLINE hn::Vec<Words> move_lanes(Axis axis, std::size_t first) {
    const Words d;
    Bundle& bundle = axis.bundles[first / Bundle::slots];
    std::int32_t* places = &(bundle.*axis.places)[first % Bundle::slots];
    const auto moved =
        hn::Add(hn::Load(d, places), hn::Load(d, &(bundle.*axis.motions)[first % Bundle::slots]));
    hn::Store(moved, d, places);
    return moved;
}

#if HWY_TARGET == HWY_SCALAR
// One lane cannot be cut into bytes.
using Bytes = hn::ScalableTag<std::uint8_t>;
using Cells = hn::Vec<Bytes>;

HWY_INLINE Cells move_to_cells(Axis axis, std::size_t first) {
    const auto pixel =
        static_cast<unsigned>((hn::GetLane(move_lanes(axis, first)) >> Fixed::fraction_bits) - axis.origin);
    return hn::Set(Bytes{},
                   static_cast<std::uint8_t>(std::min<unsigned>(pixel, far_pixel) >> Chart::cell_bits));
}

HWY_INLINE Cells look_up(const std::array<std::uint8_t, Chart::bands>& table, Cells row) {
    return hn::Set(Bytes{}, table[hn::GetLane(row) >> Chart::band_bits]);
}

HWY_INLINE Cells unzip_quarters(Cells zipped) {
    return zipped;
}
#else
using Halves = hn::Repartition<std::uint16_t, Words>;
using Bytes = hn::Repartition<std::uint8_t, Words>;
using Cells = hn::Vec<Bytes>;

/// Moves two vectors. Gives their px on the chart, one in the even lanes and the other in the odd.
HWY_INLINE hn::Vec<Halves> move_to_pixels(Axis axis, std::size_t first) {
    const Halves d;
    const std::size_t apart = 2 * hn::Lanes(Words{});
    const auto even = hn::ShiftRight<Fixed::fraction_bits>(move_lanes(axis, first));
    const auto odd = move_lanes(axis, first + apart);
    const auto pixels = hn::OddEven(hn::BitCast(d, odd), hn::BitCast(d, even));
    return hn::Min(hn::Sub(pixels, hn::Set(d, static_cast<std::uint16_t>(axis.origin))),
                   hn::Set(d, far_pixel));
}

/// Byte j of word i goes to byte i of quarter j.
HWY_INLINE Cells unzip_quarters(Cells zipped) {
    const Words d;
    alignas(16) static constexpr std::uint8_t across[16] = {0, 4, 8,  12, 1, 5, 9,  13,
                                                            2, 6, 10, 14, 3, 7, 11, 15};
    const auto words = hn::BitCast(d, hn::TableLookupBytes(zipped, hn::LoadDup128(Bytes{}, across)));
    const auto parts = static_cast<std::int32_t>(hn::Lanes(d) / 4);
    if (parts == 1) return hn::BitCast(Bytes{}, words);
    std::array<std::int32_t, hn::MaxLanes(d)> order{};
    for (std::int32_t i = 0; i != 4 * parts; ++i) order[i] = i % parts * 4 + i / parts;
    return hn::BitCast(Bytes{}, hn::TableLookupLanes(words, hn::SetTableIndices(d, order.data())));
}

/// Moves four vectors along one axis, and gives their cells in one: a byte of each in every word.
HWY_INLINE Cells move_to_cells(Axis axis, std::size_t first) {
    const std::size_t next = hn::Lanes(Words{});
    const auto low = hn::ShiftRight<Chart::cell_bits>(move_to_pixels(axis, first));
    const auto high = hn::ShiftRight<Chart::cell_bits>(move_to_pixels(axis, first + next));
    return hn::BitCast(Bytes{}, hn::Or(low, hn::ShiftLeft<8>(high)));
}

HWY_INLINE Cells look_up(const std::array<std::uint8_t, Chart::bands>& table, Cells row) {
    const Bytes d;
    const hn::RebindToSigned<Bytes> signed_bytes;
    const auto band = hn::ShiftRight<Chart::band_bits>(row);
    const auto entry = hn::And(band, hn::Set(d, 15));
    auto found = hn::TableLookupBytes(hn::LoadDup128(d, table.data()), entry);
    for (std::int8_t first = 16; first != Chart::bands; first += 16) {
        const auto reached = hn::Gt(hn::BitCast(signed_bytes, band),
                                    hn::Set(signed_bytes, static_cast<std::int8_t>(first - 1)));
        const auto later = hn::TableLookupBytes(hn::LoadDup128(d, &table[first]), entry);
        found = hn::IfThenElse(hn::RebindMask(d, reached), later, found);
    }
    return found;
}
#endif

/// Zero for a cell in the range.
HWY_INLINE Cells beyond(Chart::Cells range, Cells cells) {
    const Bytes d;
    return hn::SaturatedSub(hn::Sub(cells, hn::Set(d, range.first)), hn::Set(d, range.more));
}

HWY_INLINE std::uint64_t bits_in_order(hn::Mask<Bytes> zipped) {
    const Bytes d;
    std::uint64_t bits = 0;
    hn::StoreMaskBits(d, hn::MaskFromVec(unzip_quarters(hn::VecFromMask(d, zipped))),
                      reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

/// In the order that move_to_cells() gives.
struct alignas(64) BlockCells {
    std::array<std::uint8_t, Columns::block> x, y;
};

HWY_INLINE void move_block(Bundle* block, BlockCells& cells) {
    const Bytes d;
    for (std::size_t lane = 0; lane < Columns::block; lane += hn::Lanes(d)) {
        hn::Store(move_to_cells({block, &Bundle::x, &Bundle::dx, Chart::first_x}, lane), d, &cells.x[lane]);
        hn::Store(move_to_cells({block, &Bundle::y, &Bundle::dy, Chart::first_y}, lane), d, &cells.y[lane]);
    }
}

/// Gives a bit for each slot that is clear.
template <std::size_t ships>
HWY_INLINE std::uint64_t clear_of(const BlockCells& cells, const Chart& chart) {
    const Bytes d;
    std::uint64_t clear = 0;
    for (std::size_t lane = 0; lane < Columns::block; lane += hn::Lanes(d)) {
        const Cells x = hn::Load(d, &cells.x[lane]);
        const Cells y = hn::Load(d, &cells.y[lane]);
        const Cells astray = hn::Or(
            hn::Or(hn::SaturatedSub(look_up(chart.left, y), x), hn::SaturatedSub(x, look_up(chart.right, y))),
            beyond(chart.rows, y));
        auto calm = hn::Eq(astray, hn::Zero(d));
        for (std::size_t ship = 0; ship != ships; ++ship) {
            const Chart::Area zone = chart.zones[ship];
            calm = hn::AndNot(hn::Eq(hn::Or(beyond(zone.x, x), beyond(zone.y, y)), hn::Zero(d)), calm);
        }
        clear |= bits_in_order(calm) << lane;
    }
    return clear;
}

/// Writes a few slots at a time, wanted or not, which saves mispredicted branches. Returns the end of the
/// wanted.
HWY_INLINE Slot* list_slots(Slot* list, Slot first, std::uint64_t bits) {
    constexpr int batch = 6;
    constexpr std::uint64_t last_bit = std::uint64_t{1} << 63U;  // or GCC would branch on there being none
    static_assert(batch <= Bundle::slots);
    Slot* const end = list + std::popcount(bits);
    do {
        for (int i = 0; i != batch; ++i, bits &= bits - 1)
            *list++ = first + static_cast<Slot>(std::countr_zero(bits | last_bit));
    } while (bits != 0);
    return end;
}

/// Starts to load half of a block, if there is one.
HWY_INLINE void prefetch(std::span<const Bundle> bundles, std::size_t block, std::size_t half) {
    constexpr std::size_t count = Columns::bundles_in_block / 2;
    const std::size_t first = block * Columns::bundles_in_block + half * count;
    if (first >= bundles.size()) return;
    for (std::size_t i = 0; i != count; ++i) {
        __builtin_prefetch(&bundles[first + i].x, 0, 1);
        __builtin_prefetch(&bundles[first + i].dx, 0, 1);
    }
}

/// Copies the suspects from `first` on, a whole bundle at a time.
HWY_INLINE void copy_out(const Bundle* bundles, std::size_t first, Suspects& suspects) {
    // What fills up the last bundle need only be a slot of this pool.
    std::fill_n(&suspects.slots[suspects.count], Bundle::slots, 0);
    for (std::size_t i = first / Bundle::slots; i * Bundle::slots < suspects.count; ++i) {
        Bundle& to = suspects.bundles[i];
        for (Slot lane = 0; lane != Bundle::slots; ++lane) {
            const Slot slot = suspects.slots[i * Bundle::slots + lane];
            const Bundle& from = bundles[slot / Bundle::slots];
            to.x[lane] = from.x[slot % Bundle::slots];
            to.y[lane] = from.y[slot % Bundle::slots];
            to.dx[lane] = from.dx[slot % Bundle::slots];
            to.dy[lane] = from.dy[slot % Bundle::slots];
        }
    }
}

using RunCells = std::array<BlockCells, Suspects::blocks_at_once>;
using RunBits = std::array<std::uint64_t, Suspects::blocks_at_once>;

/// For the first `count` blocks of a run. Meanwhile it fetches half of each block that is `coming`.
template <std::size_t ships>
HWY_FLATTEN void find_clear(const RunCells& cells, std::size_t count, const Chart& shared,
                            std::span<const Bundle> coming, RunBits& clear) {
    const Chart chart = shared;  // The compiler can see that the stores leave a copy alone.
    for (std::size_t i = 0; i != count; ++i) {
        prefetch(coming, i, 0);
        clear[i] = clear_of<ships>(cells[i], chart);
    }
}

/// Each step has a loop of its own. In one loop, each would wait for the one before it.
HWY_FLATTEN void move_and_pick_lanes(Columns& columns, std::size_t first, const Chart& chart,
                                     Suspects& suspects) {
    const auto living = std::span{columns.living}.subspan(first);
    const auto bundles = std::span{columns.bundles}.subspan(first * Columns::bundles_in_block);
    const std::size_t count = std::min(Suspects::blocks_at_once, living.size());
    if (count == 0) return;
    const auto coming = bundles.subspan(count * Columns::bundles_in_block);
    RunCells cells;
    for (std::size_t i = 0; i != count; ++i) move_block(&bundles[i * Columns::bundles_in_block], cells[i]);

    constexpr std::array kernels{find_clear<0>, find_clear<1>, find_clear<2>};
    static_assert(kernels.size() == player_limit + 1);
    RunBits clear;
    kernels[chart.ships](cells, count, chart, coming, clear);

    const std::size_t before = suspects.count;
    Slot* end = &suspects.slots[before];
    for (std::size_t i = 0; i != count; ++i) {
        prefetch(coming, i, 1);
        end = list_slots(end, static_cast<Slot>((first + i) * Columns::block), living[i] & ~clear[i]);
    }
    suspects.count = end - suspects.slots.data();
    copy_out(columns.bundles.data(), before, suspects);
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(move_and_pick_lanes);

void move_and_pick(Columns& columns, std::size_t first, const Chart& chart, Suspects& suspects) {
    HWY_DYNAMIC_DISPATCH(move_and_pick_lanes)(columns, first, chart, suspects);
}

}  // namespace starwake::sim
#endif
