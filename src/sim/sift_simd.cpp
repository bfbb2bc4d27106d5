#include "sift.hpp"

#include <array>
#include <bit>

#include <starwake/sim/input.hpp>

#include "corridor.hpp"
#include "path_bounds.hpp"

// Newer Highway would leave out the scalar kernel, which the others are tested against.
#define HWY_COMPILE_ALL_ATTAINABLE
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sift_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::int32_t, 16>;
using Numbers = hn::Vec<Lanes>;

HWY_INLINE Numbers every_lane(Fixed value) {
    return hn::Set(Lanes{}, value.raw());
}

HWY_INLINE Numbers distance_from(Numbers places, Fixed centre) {
    return hn::Abs(hn::Sub(places, every_lane(centre)));
}

HWY_INLINE std::uint64_t bits_of(hn::Mask<Lanes> marked) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Lanes{}, marked, bytes.data());
    return bytes[0] | (bytes[1] << 8U);
}

/// Lists the set bits. It writes `batch` slots at a time, wanted or not, which saves mispredicted branches.
template <int batch, typename SlotAt>
HWY_INLINE Slot* list_slots(Slot* list, std::uint64_t bits, SlotAt slot_at) {
    Slot* const end = list + hwy::PopCount(bits);
    do {
#pragma GCC unroll 8
        for (int i = 0; i < batch; ++i, bits &= bits - 1)
            *list++ = slot_at(static_cast<Slot>(std::countr_zero(bits)) % Columns::block);
    } while (bits != 0);
    return end;
}

/// The raw places and motions of a run of shots or bullets.
struct Flights {
    std::int32_t *x, *y, *dx, *dy;

    Flights from(std::size_t first) const { return {x + first, y + first, dx + first, dy + first}; }

    HWY_INLINE void prefetch() const {
        __builtin_prefetch(x);
        __builtin_prefetch(y);
        __builtin_prefetch(dx);
        __builtin_prefetch(dy);
    }
};

/// Squares, as a centre and a half side.
template <std::size_t ships>
using Zones = std::array<Circle, ships>;

HWY_INLINE Numbers move_lanes(std::int32_t* places, Numbers motions) {
    const Numbers moved = hn::Add(hn::LoadU(Lanes{}, places), motions);
    hn::StoreU(moved, Lanes{}, places);
    return moved;
}

#if HWY_TARGET == HWY_SCALAR
/// With one lane, a rough test would save nothing.
template <std::size_t ships>
HWY_INLINE std::uint64_t move_block(Flights block, Flights /*ahead*/, const Corridor& /*corridor*/,
                                    const Zones<ships>& /*zones*/) {
    for (std::size_t lane = 0; lane < Columns::block; ++lane) {
        move_lanes(block.x + lane, hn::LoadU(Lanes{}, block.dx + lane));
        move_lanes(block.y + lane, hn::LoadU(Lanes{}, block.dy + lane));
    }
    return ~std::uint64_t{0};
}
#else
using Halves = hn::Repartition<std::int16_t, Lanes>;
using Pixels = hn::Vec<Halves>;

HWY_INLINE Pixels every_half(int value) {
    return hn::Set(Halves{}, static_cast<std::int16_t>(value));
}

HWY_INLINE Pixels whole_pixels(Numbers even, Numbers odd) {
    return hn::OddEven(hn::BitCast(Halves{}, odd),
                       hn::BitCast(Halves{}, hn::ShiftRight<Fixed::fraction_bits>(even)));
}

/// Moves two vectors of places. Gives them and their speeds in whole px, the first vector in the even lanes.
HWY_INLINE Pixels move_pair(std::int32_t* places, const std::int32_t* motions, Pixels& speeds) {
    const Lanes d;
    const auto even = hn::LoadU(d, motions);
    const auto odd = hn::LoadU(d, motions + hn::Lanes(d));
    speeds = hn::Abs(whole_pixels(even, odd));
    const auto moved = move_lanes(places, even);
    return whole_pixels(moved, move_lanes(places + hn::Lanes(d), odd));
}

HWY_INLINE Pixels end_of_stretch(const std::array<std::uint8_t, Corridor::bands>& ends, Pixels band) {
    const auto table =
        hn::BitCast(Halves{}, hn::LoadDup128(hn::Repartition<std::uint8_t, Lanes>{}, ends.data()));
    return hn::ShiftLeft<RockMap::cell_bits>(hn::TableLookupBytes(table, band));
}

/// Moves a block, and marks those that are out of the corridor or near a ship. Whole px fit 16 bits, so it
/// tests twice as many at a time as it moves. `ahead` is a later block, to be fetched meanwhile.
template <std::size_t ships>
HWY_INLINE std::uint64_t move_block(Flights block, Flights ahead, const Corridor& corridor,
                                    const Zones<ships>& zones) {
    const Lanes d;
    constexpr int per_band = (1 << 16) / Corridor::band_height + 1;
    std::uint64_t marked = 0;
#pragma GCC unroll 4
    for (std::size_t lane = 0; lane < Columns::block; lane += 2 * hn::Lanes(d)) {
        ahead.from(lane).prefetch();
        Pixels across, along;
        const auto x = move_pair(block.x + lane, block.dx + lane, across);
        const auto y = move_pair(block.y + lane, block.dy + lane, along);
        const auto band =
            hn::And(hn::MulHigh(hn::Sub(y, every_half(Corridor::first_y)), every_half(per_band)),
                    every_half(Corridor::bands - 1));
        const auto map_x = hn::Add(x, every_half(RockMap::margin));
        // The sign of `room` is set by any test that fails.
        auto room = hn::SaturatedSub(hn::Min(hn::SaturatedSub(map_x, end_of_stretch(corridor.left, band)),
                                             hn::SaturatedSub(end_of_stretch(corridor.right, band), map_x)),
                                     across);
        room = hn::Or(room,
                      hn::Or(hn::Sub(y, every_half(corridor.top)), hn::Sub(every_half(corridor.bottom), y)));
        room = hn::Or(room, hn::Sub(every_half(Corridor::pace), along));
        for (const Circle& zone : zones) {
            const auto apart_x = hn::Sub(hn::Abs(hn::Sub(x, every_half(zone.centre.x.floor()))), across);
            const auto apart_y = hn::Sub(hn::Abs(hn::Sub(y, every_half(zone.centre.y.floor()))), along);
            // Each of the three terms was rounded.
            room = hn::Or(room, hn::Sub(hn::Max(apart_x, apart_y), every_half(zone.radius.floor() + 3)));
        }
        const auto odd = hn::BitCast(d, room);
        marked |= bits_of(hn::Lt(hn::ShiftLeft<16>(odd), hn::Zero(d))) << lane;
        marked |= bits_of(hn::Lt(odd, hn::Zero(d))) << (lane + hn::Lanes(d));
    }
    return marked;
}
#endif

/// The look-ups in the rock map for one block. They wait until all are aimed, because a gather holds up the
/// processor for as long as it waits for its indices.
class RockProbes {
public:
    explicit RockProbes(const Sieve& sieve)
        : map_{sieve.rock}, scrolled_{sieve.scrolled}, reach_{sieve.reach + Fixed::from_raw(2)} {}

    /// From the middle of each path, as the walls see it. `outside` is how far it ends outside the field.
    HWY_INLINE void aim(std::size_t lane, Numbers x, Numbers y, Numbers dx, Numbers dy, Numbers outside) {
        const Lanes d;
        constexpr int shift = Fixed::fraction_bits + RockMap::cell_bits;
        const auto half_dx = hn::ShiftRight<1>(dx);
        const auto half_dy = hn::ShiftRight<1>(hn::Sub(dy, every_lane(scrolled_)));
        const auto reach = hn::Add(hn::Max(hn::Abs(half_dx), hn::Abs(half_dy)), every_lane(reach_));
        const auto column = hn::ShiftRight<shift>(hn::Sub(hn::Sub(x, half_dx), every_lane(map_.corner.x)));
        const auto row = hn::ShiftRight<shift>(hn::Sub(hn::Sub(y, half_dy), every_lane(map_.corner.y)));
        const auto cell = hn::Add(hn::Mul(row, hn::Set(d, RockMap::columns)), column);
        // Beyond the map, anything may be near rock.
        const auto beyond = hn::VecFromMask(d, hn::Gt(hn::Add(outside, reach), every_lane(RockMap::margin)));
        hn::Store(hn::AndNot(beyond, cell), d, &cells_[lane]);
        hn::Store(hn::Sub(hn::ShiftRight<Fixed::fraction_bits>(reach), hn::ShiftLeft<8>(beyond)), d,
                  &reaches_[lane]);
    }

    HWY_INLINE std::uint64_t near_rock() const {
        const Lanes d;
        std::uint64_t clear = 0;
#pragma GCC unroll 8
        for (std::size_t lane = 0; lane < Columns::block; lane += hn::Lanes(d)) {
            const auto bytes = hn::GatherOffset(d, reinterpret_cast<const std::int32_t*>(map_.cells),
                                                hn::Load(d, &cells_[lane]));
            const auto room = hn::And(bytes, hn::Set(d, 0xFF));
            clear |= bits_of(hn::Gt(room, hn::Load(d, &reaches_[lane]))) << lane;
        }
        return ~clear;
    }

private:
    alignas(64) std::array<std::int32_t, Columns::block> cells_{};
    alignas(64) std::array<std::int32_t, Columns::block> reaches_{};  ///< in whole px, rounded down
    RockMap::View map_;
    Fixed scrolled_, reach_;
};

/// Sorts the marked ones of a block, which has moved, into the lists.
template <std::size_t ships, bool walls, typename SlotAt>
HWY_INLINE void sort_block(Flights block, std::uint64_t marked, SlotAt slot_at, const Zones<ships>& zones,
                           const Sieve& sieve, Sifted& sifted) {
    const Lanes d;
    RockProbes probes{sieve};
    const auto exit_distance = every_lane(sieve.body + exit_margin);
    const auto core_depth = every_lane(sieve.graze_range);
    std::uint64_t edge_bits = 0, ship_bits = 0, core_bits = 0;
    for (std::size_t lane = 0; lane < Columns::block; lane += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, block.x + lane);
        const auto y = hn::LoadU(d, block.y + lane);
        const auto dx = hn::LoadU(d, block.dx + lane);
        const auto dy = hn::LoadU(d, block.dy + lane);
        const auto speed = hn::Max(hn::Abs(dx), hn::Abs(dy));
        const auto outside =
            hn::Max(hn::Sub(distance_from(x, field_width / 2), every_lane(field_width / 2)),
                    hn::Sub(distance_from(y, field_height / 2), every_lane(field_height / 2)));
        edge_bits |= bits_of(hn::Gt(outside, exit_distance)) << lane;
        for (const Circle& zone : zones) {
            const auto apart = hn::Max(distance_from(x, zone.centre.x), distance_from(y, zone.centre.y));
            const auto depth = hn::Sub(hn::Add(speed, every_lane(zone.radius)), apart);
            ship_bits |= bits_of(hn::Gt(depth, hn::Zero(d))) << lane;
            core_bits |= bits_of(hn::Gt(depth, core_depth)) << lane;
        }
        if constexpr (walls) probes.aim(lane, x, y, dx, dy, outside);
    }
    const auto add = [&](SlotList& list, std::uint64_t bits) HWY_ATTR {
        list.count = list_slots<4>(list.buffer.data() + list.count, bits & marked, slot_at) - list.begin();
    };
    add(sifted.near_edge, edge_bits);
    if constexpr (ships > 0) {
        add(sifted.near_ship, ship_bits);
        add(sifted.near_core, core_bits);
    }
    if constexpr (walls) {
        const RockMap::View rock = sieve.rock;
        const Vec2 half_size{sieve.reach, sieve.reach};
        const std::int32_t scrolled = sieve.scrolled.raw();
        Slot* list = sifted.near_rock.buffer.data() + sifted.near_rock.count;
        for (std::uint64_t bits = probes.near_rock() & marked; bits != 0; bits &= bits - 1) {
            const auto i = static_cast<Slot>(std::countr_zero(bits));
            const Vec2 end{Fixed::from_raw(block.x[i]), Fixed::from_raw(block.y[i])};
            const Vec2 motion{Fixed::from_raw(block.dx[i]), Fixed::from_raw(block.dy[i] - scrolled)};
            *list = slot_at(i);
            list += rock.may_hold_rock(path_bounds(end, motion, half_size));
        }
        sifted.near_rock.count = list - sifted.near_rock.begin();
    }
}

/// Copies of the few that need sorting, gathered until they fill a block.
class Suspects {
public:
    static constexpr std::size_t most_blocks = 16;

    /// Takes those marked in the blocks from slot `first` on, and hands each full block to `sort`.
    template <typename Sort>
    HWY_INLINE void add(Flights all, Slot first, std::span<const std::uint64_t> marks, Sort sort) {
        Slot* end = slots_.data();
        for (const std::uint64_t marked : marks) {
            end = list_slots<6>(end, marked, [first](Slot lane) { return first + lane; });
            first += Columns::block;
        }
        for (const Slot* next = slots_.data(); next != end;) {
            const std::size_t full = std::min<std::size_t>(Columns::block, count_ + (end - next));
            for (std::size_t i = count_; i != full; ++i) {
                const Slot slot = *next++;
                held_[i] = slot;
                x_[i] = all.x[slot];
                y_[i] = all.y[slot];
                dx_[i] = all.dx[slot];
                dy_[i] = all.dy[slot];
            }
            count_ = full;
            if (count_ == Columns::block) flush(sort);
        }
    }

    template <typename Sort>
    HWY_INLINE void flush(Sort sort) {
        if (count_ == 0) return;
        sort(Flights{x_.data(), y_.data(), dx_.data(), dy_.data()},
             ~std::uint64_t{0} >> (Columns::block - count_), [this](Slot lane) { return held_[lane]; });
        count_ = 0;
    }

private:
    alignas(64) std::array<std::int32_t, Columns::block> x_{}, y_{}, dx_{}, dy_{};
    std::array<Slot, Columns::block> held_{};
    std::size_t count_ = 0;
    std::array<Slot, (most_blocks + 1) * Columns::block> slots_;
};

template <std::size_t ships, bool walls>
void sift_blocks(Columns& columns, const Sieve& sieve, Sifted& sifted) {
    // Copies, which the compiler can see that the stores leave alone.
    Zones<ships> zones;
    for (std::size_t i = 0; i != ships; ++i) {
        const Box zone = sieve.ship_zones[i];
        zones[i] = {zone.centre, std::max(zone.half_size.x, zone.half_size.y) + Fixed::from_raw(1)};
    }
    const Corridor made{sieve};
    const Corridor corridor = made;
    const Flights all{columns.x.data(), columns.y.data(), columns.dx.data(), columns.dy.data()};
    const auto sort = [zones, &sieve, &sifted](Flights block, std::uint64_t marked, auto slot_at) HWY_ATTR {
        sort_block<ships, walls>(block, marked, slot_at, zones, sieve, sifted);
    };
    const std::size_t last_block = columns.x.size() - Columns::block;
    Suspects suspects;
    std::array<std::uint64_t, Suspects::most_blocks> marks{};
    // A few blocks at a time, so that they are still in the nearest cache when the marked ones are copied.
    for (std::size_t done = 0; done < columns.living.size(); done += marks.size()) {
        const std::size_t blocks = std::min(marks.size(), columns.living.size() - done);
        const auto start_of = [done](std::size_t i) {
            return static_cast<Slot>((done + i) * Columns::block);
        };
        std::size_t count = 0;
        for (std::size_t i = 0; i != blocks; ++i) {
            const Flights ahead = all.from(std::min<std::size_t>(start_of(i + 3), last_block));
            marks[i] = move_block(all.from(start_of(i)), ahead, corridor, zones) & columns.living[done + i];
            count += hwy::PopCount(marks[i]);
        }
        if (count <= blocks * Columns::block / 2) {
            suspects.add(all, start_of(0), {marks.data(), blocks}, sort);
            continue;
        }
        // So many are quicker to sort where they lie.
        suspects.flush(sort);
        for (std::size_t i = 0; i != blocks; ++i)
            sort(all.from(start_of(i)), marks[i], [first = start_of(i)](Slot lane) { return first + lane; });
    }
    suspects.flush(sort);
}

void move_and_sift_lanes(Columns& columns, const Sieve& sieve, Sifted& sifted) {
    using Kernel = void (*)(Columns&, const Sieve&, Sifted&);
    static constexpr Kernel kernels[player_limit + 1][2] = {{sift_blocks<0, false>, sift_blocks<0, true>},
                                                            {sift_blocks<1, false>, sift_blocks<1, true>},
                                                            {sift_blocks<2, false>, sift_blocks<2, true>}};
    kernels[sieve.ship_zones.size()][sieve.rock.cells != nullptr](columns, sieve, sifted);
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(move_and_sift_lanes);

void move_and_sift(Columns& columns, const Sieve& sieve, Sifted& sifted) {
    // Slots are written in batches, so a list may run a little past its count.
    const std::size_t room = columns.x.size() + SlotList::spare;
    for (SlotList* list : {&sifted.near_edge, &sifted.near_ship, &sifted.near_core, &sifted.near_rock}) {
        if (list->buffer.size() < room) list->buffer.resize(room);
        list->count = 0;
    }
    if (!columns.living.empty()) HWY_DYNAMIC_DISPATCH(move_and_sift_lanes)(columns, sieve, sifted);
}

}  // namespace starwake::sim
#endif
