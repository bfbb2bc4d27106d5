// The second vector stage: each suspect's own path against the field's edge, the ships and the rock's
// outline.

#include "cell_set.hpp"
#include "marks.hpp"
#include "suspects.hpp"

// Newer Highway would leave out the scalar kernel, which the others are tested against.
#define HWY_COMPILE_ALL_ATTAINABLE
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "closer_look_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Lanes = hn::CappedTag<std::int32_t, Bundle::slots>;
using Numbers = hn::Vec<Lanes>;
using Verdicts = hn::Mask<Lanes>;

HWY_INLINE Numbers all(std::int32_t value) {
    return hn::Set(Lanes{}, value);
}

HWY_INLINE Numbers distance_from(Numbers places, Fixed centre) {
    return hn::Abs(hn::Sub(places, all(centre.raw())));
}

/// The raw places and motions of one vector of suspects.
struct Flights {
    Numbers x, y, dx, dy;
};

/// A bit for each of the first `count` slots of a block. Further bits mean nothing.
template <typename Test>
HWY_INLINE std::uint64_t bits_of(const Bundle* block, std::size_t count, Test test) {
    const Lanes d;
    std::uint64_t bits = 0;
    for (std::size_t lane = 0; lane < count; lane += hn::Lanes(d)) {
        const Bundle& bundle = block[lane / Bundle::slots];
        const std::size_t i = lane % Bundle::slots;
        const Flights flights{hn::Load(d, &bundle.x[i]), hn::Load(d, &bundle.y[i]),
                              hn::Load(d, &bundle.dx[i]), hn::Load(d, &bundle.dy[i])};
        std::array<std::uint8_t, 8> bytes{};
        hn::StoreMaskBits(d, test(flights), bytes.data());
        bits |= std::uint64_t{bytes[0]} << lane;
    }
    return bits;
}

/// Adds the suspects for which `test` holds to the list.
template <typename Test>
HWY_INLINE void list_those(const Suspects& suspects, SlotList& list, Test test) {
    Marks<Suspects::room / 64> marks;
    for (std::size_t first = 0; first < suspects.count; first += 64) {
        const std::size_t count = std::min<std::size_t>(suspects.count - first, 64);
        marks.add(first, bits_of(&suspects.bundles[first / Bundle::slots], count, test) &
                             (~std::uint64_t{0} >> (64 - count)));
    }
    Slot* next = list.buffer.data() + list.count;
    marks.for_each([&](std::uint32_t i) { *next++ = suspects.slots[i]; });
    list.count = next - list.begin();
}

HWY_INLINE Verdicts may_have_left(const Flights& flights, Fixed exit_distance) {
    return hn::Or(
        hn::Gt(distance_from(flights.x, field_width / 2), all((exit_distance + field_width / 2).raw())),
        hn::Gt(distance_from(flights.y, field_height / 2), all((exit_distance + field_height / 2).raw())));
}

/// Whether a circle round the path touches the zone. It works in eighths of a px, so that squares fit a lane.
HWY_INLINE Verdicts may_have_entered(const Flights& flights, Circle zone) {
    constexpr int shift = Fixed::fraction_bits - 3;
    constexpr int longest_side = 32767, longest_diagonal = 46340;
    const auto half_dx = hn::ShiftRight<1>(flights.dx);
    const auto half_dy = hn::ShiftRight<1>(flights.dy);
    const auto side = [](Numbers distance)
                          HWY_ATTR { return hn::Min(hn::ShiftRight<shift>(distance), all(longest_side)); };
    const auto x = side(distance_from(hn::Sub(flights.x, half_dx), zone.centre.x));
    const auto y = side(distance_from(hn::Sub(flights.y, half_dy), zone.centre.y));
    const auto reach =
        hn::Add(hn::Add(hn::Abs(half_dx), hn::Abs(half_dy)), all(zone.radius.raw() + (2 << shift)));
    const auto range = hn::Min(hn::ShiftRight<shift>(reach), all(longest_diagonal));
    return hn::Lt(hn::Add(hn::Mul(x, x), hn::Mul(y, y)), hn::Mul(range, range));
}

/// Looks for rock in the outlines under each path's box, a patch at a time.
class RockProbe {
public:
    RockProbe(const Sieve& sieve, Vec2 fastest)
        : map_{sieve.rock}, reach_{sieve.reach}, scrolled_{sieve.scrolled} {
        const int width = (reach_.x * 2 + fastest.x).floor() + 3;
        const int height = (reach_.y * 2 + fastest.y + abs(scrolled_)).floor() + 1;
        // Anything larger than the map is off it.
        patches_across_ = (std::min(width, RockMap::width) + RockMap::strip_width - 1) / RockMap::strip_width;
        patches_along_ =
            (std::min((height >> RockMap::row_bits) + 1, RockMap::view_rows) / RockMap::outline_rows) + 1;
    }

    HWY_INLINE Verdicts may_have_met(const Flights& flights) const {
        constexpr int row_shift = Fixed::fraction_bits + RockMap::row_bits;
        const auto [left, right] =
            span_of<Fixed::fraction_bits>(flights.x, flights.dx, map_.corner.x, reach_.x);
        const auto [top, bottom] =
            span_of<row_shift>(flights.y, hn::Sub(flights.dy, all(scrolled_.raw())), map_.corner.y, reach_.y);
        const auto room = hn::Or(hn::Or(left, hn::Sub(all(RockMap::width - 1), right)),
                                 hn::Or(top, hn::Sub(all(RockMap::view_rows - 1), bottom)));
        const auto off_map = hn::BroadcastSignBit(room);
        const auto last_row = hn::Max(top, hn::Sub(bottom, all(RockMap::outline_rows - 1)));
        auto rock = off_map;
        for (int across = 0; across != patches_across_; ++across) {
            const auto x = hn::Min(hn::Add(left, all(across * RockMap::strip_width)), right);
            const auto strip = hn::Mul(hn::ShiftRight<RockMap::strip_bits>(x), all(map_.strip_length));
            auto pixels = all(0);
            for (int along = 0; along != patches_along_; ++along) {
                const auto row = hn::Min(hn::Add(top, all(along * RockMap::outline_rows)), last_row);
                pixels = hn::Or(pixels, hn::GatherIndex(Lanes{}, map_.outlines,
                                                        hn::AndNot(off_map, hn::Add(strip, row))));
            }
            const auto first_bit = hn::And(x, all(RockMap::strip_width - 1));
            rock = hn::Or(rock, bits_between(pixels, first_bit, hn::Add(first_bit, hn::Sub(right, x))));
        }
        return hn::Ne(rock, all(0));
    }

private:
    struct Span {
        Numbers first, last;
    };

    /// Something of no size meets walls as the smallest box would.
    template <int shift>
    static HWY_INLINE Span span_of(Numbers end, Numbers motion, Fixed origin, Fixed reach) {
        const auto start = hn::Sub(end, motion);
        return {hn::ShiftRight<shift>(hn::Sub(hn::Min(start, end), all(origin.raw() + reach.raw() + 1))),
                hn::ShiftRight<shift>(hn::Sub(hn::Max(start, end), all(origin.raw() - reach.raw())))};
    }

    /// Not zero if any is set from bit `first` to bit `last`, which may be past the lane's end.
    static HWY_INLINE Numbers bits_between(Numbers bits, Numbers first, Numbers last) {
        const hn::RebindToUnsigned<Lanes> d;
        const auto above = hn::Sub(all(31), hn::Min(last, all(31)));
        const auto kept =
            (hn::BitCast(d, bits) << hn::BitCast(d, above)) >> hn::BitCast(d, hn::Add(above, first));
        return hn::BitCast(Lanes{}, kept);
    }

    RockMap::View map_;
    Vec2 reach_;
    Fixed scrolled_;
    int patches_across_, patches_along_;
};

/// `inset` is taken off the radius of each zone.
HWY_INLINE void list_near_ships(const Suspects& suspects, std::span<const Circle> zones, Fixed inset,
                                SlotList& list) {
    const Circle first{zones.front().centre, zones.front().radius - inset};
    const Circle last{zones.back().centre, zones.back().radius - inset};
    static_assert(player_limit == 2);
    list_those(suspects, list, [&](const Flights& flights) HWY_ATTR {
        const Verdicts near = may_have_entered(flights, first);
        return zones.size() == 1 ? near : hn::Or(near, may_have_entered(flights, last));
    });
}

HWY_FLATTEN void look_closer_lanes(const Suspects& suspects, const Sieve& sieve, Vec2 fastest,
                                   Sifted& sifted) {
    const Fixed exit_distance = sieve.body + exit_margin;
    list_those(suspects, sifted.near_edge,
               [&](const Flights& flights) HWY_ATTR { return may_have_left(flights, exit_distance); });
    if (!sieve.ship_zones.empty()) {
        list_near_ships(suspects, sieve.ship_zones, 0, sifted.near_ship);
        list_near_ships(suspects, sieve.ship_zones, sieve.graze_range, sifted.near_core);
    }
    if (sieve.rock.map == nullptr) return;
    const RockProbe probe{sieve, fastest};
    list_those(suspects, sifted.near_rock,
               [&](const Flights& flights) HWY_ATTR { return probe.may_have_met(flights); });
}

HWY_FLATTEN void list_in_cells_lanes(const Columns& columns, const CellSet& cells, SlotList& list) {
    static_assert(std::endian::native == std::endian::little);
    const auto is_in_cells = [rows = reinterpret_cast<const std::int32_t*>(cells.rows())](
                                 const Flights& flights) HWY_ATTR {
        const auto column =
            hn::ShiftRight<CellSet::cell_shift>(hn::Sub(flights.x, hn::ShiftRight<1>(flights.dx)));
        const auto y = hn::ShiftRight<CellSet::cell_shift>(hn::Sub(flights.y, hn::ShiftRight<1>(flights.dy)));
        const auto row =
            hn::Sub(hn::Clamp(y, all(CellSet::first_row), all(CellSet::last_row)), all(CellSet::first_row));
        const auto half = hn::Add(hn::Add(row, row), hn::And(hn::ShiftRight<5>(column), all(1)));
        return hn::Lt(hn::GatherIndex(Lanes{}, rows, half) << hn::AndNot(column, all(31)), all(0));
    };
    constexpr std::size_t at_once = 64;
    Slot* next = list.buffer.data();
    for (std::size_t first = 0; first < columns.living.size(); first += at_once) {
        Marks<at_once> marks;
        for (std::size_t i = first; i != std::min(first + at_once, columns.living.size()); ++i) {
            const std::uint64_t living = columns.living[i];
            marks.add(i * Columns::block, living & bits_of(&columns.bundles[i * Columns::bundles_in_block],
                                                           std::bit_width(living), is_in_cells));
        }
        marks.for_each([&](Slot slot) { *next++ = slot; });
    }
    list.count = next - list.begin();
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(look_closer_lanes);
HWY_EXPORT(list_in_cells_lanes);

void list_in_cells(const Columns& columns, const CellSet& cells, SlotList& list) {
    list.clear_for(columns.generation.size());
    HWY_DYNAMIC_DISPATCH(list_in_cells_lanes)(columns, cells, list);
}

void look_closer(const Suspects& suspects, const Sieve& sieve, Vec2 fastest, Sifted& sifted) {
    HWY_DYNAMIC_DISPATCH(look_closer_lanes)(suspects, sieve, fastest, sifted);
}

}  // namespace starwake::sim
#endif
