// The second vector stage tests each candidate's own path against the field's edge, the ships and the rock's
// outline.

#include "candidate_batch.hpp"
#include "instruction_sets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cull/cull_fine_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "motion_lanes_simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace starwake::sim::HWY_NAMESPACE {

HWY_INLINE VecI32 distance_from(VecI32 positions, Fixed centre) {
    return hn::Abs(hn::Sub(positions, all(centre.raw())));
}

HWY_INLINE MaskI32 may_have_left(const MotionLanes& moves, Fixed exit_distance) {
    return hn::Or(
        hn::Gt(distance_from(moves.x, field_width / 2), all((exit_distance + field_width / 2).raw())),
        hn::Gt(distance_from(moves.y, field_height / 2), all((exit_distance + field_height / 2).raw())));
}

/// Tests a circle round each path against a ship's zone. It works in eighths of a px, so that squares fit a
/// lane.
class ShipProximity {
public:
    HWY_INLINE ShipProximity(const MotionLanes& moves, Vec2 centre) {
        const auto half_dx = hn::ShiftRight<1>(moves.dx);
        const auto half_dy = hn::ShiftRight<1>(moves.dy);
        apart_squared_ = hn::Add(squared(distance_from(hn::Sub(moves.x, half_dx), centre.x), longest_side),
                                 squared(distance_from(hn::Sub(moves.y, half_dy), centre.y), longest_side));
        half_path_ = hn::Add(hn::Abs(half_dx), hn::Abs(half_dy));
    }

    HWY_INLINE MaskI32 may_be_within(Fixed radius) const {
        constexpr int rounding = 2 << shift;
        return hn::Lt(apart_squared_,
                      squared(hn::Add(half_path_, all(radius.raw() + rounding)), longest_diagonal));
    }

private:
    static constexpr int shift = Fixed::fraction_bits - 3;
    static constexpr int longest_side = 32767, longest_diagonal = 46340;

    static HWY_INLINE VecI32 squared(VecI32 raw, int longest) {
        const auto eighths = hn::Min(hn::ShiftRight<shift>(raw), all(longest));
        return hn::Mul(eighths, eighths);
    }

    VecI32 apart_squared_, half_path_;
};

/// Looks for rock in the outlines under each path's box, a patch at a time.
class RockProbe {
public:
    RockProbe(const CullParams& params, Vec2 fastest)
        : corner_{params.rock.corner},
          outlines_{params.rock.outlines()},
          reach_{params.reach},
          scrolled_{params.scrolled} {
        const int width = (reach_.x * 2 + fastest.x).floor() + 3;
        const int height = (reach_.y * 2 + fastest.y + abs(scrolled_)).floor() + 1;
        patches_across_ = (width + WallCache::strip_width - 1) / WallCache::strip_width;
        patches_along_ = ((height >> WallCache::row_bits) + 1) / WallCache::outline_rows + 1;
    }

    HWY_INLINE MaskI32 may_have_hit(const MotionLanes& moves) const {
        if (patches_across_ * patches_along_ > most_patches) return hn::FirstN(Lanes{}, most_lanes);
        constexpr int row_shift = Fixed::fraction_bits + WallCache::row_bits;
        const auto [left, right] = span_of<Fixed::fraction_bits>(moves.x, moves.dx, corner_.x, reach_.x);
        const auto [top, bottom] =
            span_of<row_shift>(moves.y, hn::Sub(moves.dy, all(scrolled_.raw())), corner_.y, reach_.y);
        const auto capacity = hn::Or(hn::Or(left, hn::Sub(all(WallCache::width - 1), right)),
                                     hn::Or(top, hn::Sub(all(WallCache::view_rows - 1), bottom)));
        const auto off_cache = hn::BroadcastSignBit(capacity);
        const auto last_row = hn::Max(top, hn::Sub(bottom, all(WallCache::outline_rows - 1)));
        auto rock = off_cache;
        for (int across = 0; across != patches_across_; ++across) {
            const auto x = hn::Min(hn::Add(left, all(across * WallCache::strip_width)), right);
            const auto strip = hn::Mul(hn::ShiftRight<WallCache::strip_bits>(x), all(WallCache::rows));
            auto pixels = all(0);
            for (int along = 0; along != patches_along_; ++along) {
                const auto row = hn::Min(hn::Add(top, all(along * WallCache::outline_rows)), last_row);
                pixels = hn::Or(
                    pixels, hn::GatherIndex(Lanes{}, outlines_, hn::AndNot(off_cache, hn::Add(strip, row))));
            }
            const auto first_bit = hn::And(x, all(WallCache::strip_width - 1));
            rock = hn::Or(rock, bits_between(pixels, first_bit, hn::Add(first_bit, hn::Sub(right, x))));
        }
        return hn::Ne(rock, all(0));
    }

private:
    /// Beyond this, the exact test is the quicker.
    static constexpr int most_patches = 64;

    struct PixelSpan {
        VecI32 first, last;
    };

    /// Something of no size meets walls as the smallest box would.
    template <int shift>
    static HWY_INLINE PixelSpan span_of(VecI32 end, VecI32 motion, Fixed origin, Fixed reach) {
        const auto start = hn::Sub(end, motion);
        return {hn::ShiftRight<shift>(hn::Sub(hn::Min(start, end), all(origin.raw() + reach.raw() + 1))),
                hn::ShiftRight<shift>(hn::Sub(hn::Max(start, end), all(origin.raw() - reach.raw())))};
    }

    /// The result is not zero if any bit is set from `first` to `last`, which may be past the lane's end.
    static HWY_INLINE VecI32 bits_between(VecI32 bits, VecI32 first, VecI32 last) {
        const hn::RebindToUnsigned<Lanes> d;
        const auto above = hn::Sub(all(31), hn::Min(last, all(31)));
        const auto kept =
            (hn::BitCast(d, bits) << hn::BitCast(d, above)) >> hn::BitCast(d, hn::Add(above, first));
        return hn::BitCast(Lanes{}, kept);
    }

    Vec2 corner_;
    const std::int32_t* outlines_;
    Vec2 reach_;
    Fixed scrolled_;
    int patches_across_, patches_along_;
};

/// `test` gives a mask for each list, on a vector of candidates.
template <std::size_t count, typename Test>
HWY_INLINE void sort_into(const CandidateBatch& batch, const std::array<SlotList*, count>& lists, Test test) {
    const Lanes d;
    std::array<Slot*, count> ends{};
    for (std::size_t i = 0; i != count; ++i) ends[i] = lists[i]->buffer.data() + lists[i]->count;
    for (std::size_t first = 0, total = batch.count; first < total; first += hn::Lanes(d)) {
        const std::uint64_t valid = (1U << std::min(total - first, hn::Lanes(d))) - 1;
        const auto slots = hn::LoadU(d, reinterpret_cast<const std::int32_t*>(&batch.slots[first]));
        const std::array<MaskI32, count> masks =
            test(load_motion_lanes(&batch.positions[first], &batch.motions[first]));
        for (std::size_t i = 0; i != count; ++i) ends[i] = add_to(ends[i], slots, masks[i], valid);
    }
    for (std::size_t i = 0; i != count; ++i) lists[i]->count = ends[i] - lists[i]->buffer.data();
}

template <std::size_t ships>
HWY_FLATTEN void sort_by_ships_and_edges(const CandidateBatch& batch, const CullParams& params,
                                         CandidateLists& candidates) {
    std::array<Circle, ships> zones;
    std::copy_n(params.ship_zones.begin(), ships, zones.begin());
    const Fixed exit_distance = params.min_half_size + exit_margin;
    const std::int32_t graze_range = params.graze_range.raw();
    sort_into(batch, std::array{&candidates.near_edge, &candidates.near_ship, &candidates.near_core},
              [&](const MotionLanes& moves) HWY_ATTR {
                  MaskI32 by_ship = hn::FirstN(Lanes{}, 0), by_core = by_ship;
                  for (const Circle& zone : zones) {
                      const ShipProximity proximity{moves, zone.centre};
                      by_ship = hn::Or(by_ship, proximity.may_be_within(zone.radius));
                      by_core = hn::Or(
                          by_core, proximity.may_be_within(Fixed::from_raw(zone.radius.raw() - graze_range)));
                  }
                  return std::array{may_have_left(moves, exit_distance), by_ship, by_core};
              });
}

HWY_FLATTEN void cull_fine_lanes(const CandidateBatch& batch, const CullParams& params, Vec2 fastest,
                                 CandidateLists& candidates) {
    constexpr std::array kernels{sort_by_ships_and_edges<0>, sort_by_ships_and_edges<1>,
                                 sort_by_ships_and_edges<2>};
    static_assert(kernels.size() == player_limit + 1);
    kernels[params.ship_zones.size()](batch, params, candidates);
    if (params.rock.cache == nullptr) return;
    const RockProbe probe{params, fastest};
    sort_into(batch, std::array{&candidates.near_rock},
              [&](const MotionLanes& moves) HWY_ATTR { return std::array{probe.may_have_hit(moves)}; });
}

}  // namespace starwake::sim::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starwake::sim {

HWY_EXPORT(cull_fine_lanes);

void cull_fine(const CandidateBatch& batch, const CullParams& params, Vec2 fastest,
               CandidateLists& candidates) {
    HWY_DYNAMIC_DISPATCH(cull_fine_lanes)(batch, params, fastest, candidates);
}

}  // namespace starwake::sim
#endif
