#include "sift.hpp"

#include <array>
#include <bit>

#include <starwake/sim/input.hpp>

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

/// A block seldom has more than two slots to list, and writing two in any case saves a mispredicted branch.
HWY_INLINE Slot* list_slots(Slot* list, Slot first, std::uint64_t bits) {
    Slot* const end = list + hwy::PopCount(bits);
    do {
        for (int i = 0; i < 2; ++i, bits &= bits - 1)
            *list++ = first + static_cast<Slot>(std::countr_zero(bits));
    } while (bits != 0);
    return end;
}

/// The look-ups in the rock map for one block. They wait until the block has moved, because a gather holds up
/// the processor for as long as it waits for its indices.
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

template <std::size_t ships, bool walls>
void sift_blocks(Columns& columns, const Sieve& sieve, Sifted& sifted) {
    const Lanes d;
    // Copies, which the compiler can see that the stores leave alone.
    std::array<Circle, ships> zones;
    for (std::size_t i = 0; i != ships; ++i) {
        const Box zone = sieve.ship_zones[i];
        zones[i] = {zone.centre, std::max(zone.half_size.x, zone.half_size.y) + Fixed::from_raw(1)};
    }
    RockProbes probes{sieve};
    const Fixed exit_distance = sieve.body + exit_margin;
    std::int32_t* const xs = columns.x.data();
    std::int32_t* const ys = columns.y.data();
    const std::int32_t* const dxs = columns.dx.data();
    const std::int32_t* const dys = columns.dy.data();
    Slot* edge_list = sifted.near_edge.buffer.data();
    Slot* ship_list = sifted.near_ship.buffer.data();
    Slot* rock_list = sifted.near_rock.buffer.data();

    Slot first = 0;
    for (const std::uint64_t living : columns.living) {
        std::uint64_t edge_bits = 0, ship_bits = 0;
        for (std::size_t lane = 0; lane < Columns::block; lane += hn::Lanes(d)) {
            const std::size_t i = first + lane;
            const auto dx = hn::LoadU(d, dxs + i);
            const auto dy = hn::LoadU(d, dys + i);
            const auto x = hn::Add(hn::LoadU(d, xs + i), dx);
            const auto y = hn::Add(hn::LoadU(d, ys + i), dy);
            hn::StoreU(x, d, xs + i);
            hn::StoreU(y, d, ys + i);

            const auto speed = hn::Max(hn::Abs(dx), hn::Abs(dy));
            const auto outside =
                hn::Max(hn::Sub(distance_from(x, field_width / 2), every_lane(field_width / 2)),
                        hn::Sub(distance_from(y, field_height / 2), every_lane(field_height / 2)));
            edge_bits |= bits_of(hn::Gt(outside, every_lane(exit_distance))) << lane;
            for (const Circle& zone : zones) {
                const auto apart = hn::Max(distance_from(x, zone.centre.x), distance_from(y, zone.centre.y));
                ship_bits |= bits_of(hn::Lt(apart, hn::Add(speed, every_lane(zone.radius)))) << lane;
            }
            if constexpr (walls) probes.aim(lane, x, y, dx, dy, outside);
        }
        edge_list = list_slots(edge_list, first, edge_bits & living);
        ship_list = list_slots(ship_list, first, ship_bits & living);
        if constexpr (walls) rock_list = list_slots(rock_list, first, probes.near_rock() & living);
        first += Columns::block;
    }
    sifted.near_edge.count = edge_list - sifted.near_edge.begin();
    sifted.near_ship.count = ship_list - sifted.near_ship.begin();
    sifted.near_rock.count = rock_list - sifted.near_rock.begin();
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
    // A block writes at most as many slots as it has, so a list never needs more room than the pool.
    for (SlotList* list : {&sifted.near_edge, &sifted.near_ship, &sifted.near_rock}) {
        if (list->buffer.size() < columns.x.size()) list->buffer.resize(columns.x.size());
    }
    HWY_DYNAMIC_DISPATCH(move_and_sift_lanes)(columns, sieve, sifted);
}

}  // namespace starwake::sim
#endif
