#include <starwake/collision/sweeps.hpp>

#include <starwake/collision/circle_tests.hpp>

#include "box_entry.hpp"
#include "box_frame.hpp"

namespace starwake {
namespace {

using detail::Axis;
using detail::Int128;
using detail::Uint128;

/// The parts are below 2^63, so that dot and cross products fit 128 bits.
struct WideVec {
    std::int64_t x, y;
};

Int128 dot(WideVec a, WideVec b) {
    return Int128{a.x} * b.x + Int128{a.y} * b.y;
}

Uint128 squared(Int128 value) {
    return static_cast<Uint128>(value) * static_cast<Uint128>(value);
}

/// A DiscSweep is a point that moves past a disc. The offset's parts and the radius are below 2^32.
struct DiscSweep {
    WideVec offset;  ///< This runs from the point to the disc's centre.
    WideVec motion;
    std::int64_t radius;

    /// The result is scaled by Moment::one.
    WideVec offset_at(std::int64_t moment) const {
        return {offset.x * Moment::one - motion.x * moment, offset.y * Moment::one - motion.y * moment};
    }

    /// The result is positive outside the disc, and zero on its rim.
    Int128 excess_at(std::int64_t moment) const {
        const WideVec gap = offset_at(moment);
        return dot(gap, gap) - Int128{radius * Moment::one} * (radius * Moment::one);
    }

    bool closing_at(std::int64_t moment) const { return dot(offset_at(moment), motion) >= 0; }

    bool starts_outside() const { return excess_at(0) > 0; }

    /// The point must start outside.
    bool hits() const {
        if (closing_at(Moment::one)) return excess_at(Moment::one) <= 0;
        const Int128 cross = Int128{offset.x} * motion.y - Int128{offset.y} * motion.x;
        return closing_at(0) && squared(cross) <= squared(radius) * static_cast<Uint128>(dot(motion, motion));
    }

    /// The true moment is a quadratic's root. Finding it bit by bit takes no root, so it is rounded only
    /// once.
    std::int32_t last_moment_outside() const {
        if (excess_at(Moment::one) >= 0 && closing_at(Moment::one)) return Moment::one;
        // A step of `bit` takes `fall` from the excess and gives `rise` back.
        Int128 excess = excess_at(0);
        Int128 fall = dot(offset_at(0), motion) * Moment::one;
        Int128 rise = dot(motion, motion) * (Moment::one / 2) * (Moment::one / 2);
        std::int32_t moment = 0;
        for (std::int32_t bit = Moment::one / 2; bit != 0; bit /= 2, fall >>= 1, rise >>= 2) {
            // The mask is all ones if it is still outside and closing after the step. A branch could not be
            // predicted.
            const Int128 taken = ~((excess - fall + rise) | (fall - 2 * rise)) >> 127;
            excess -= (fall - rise) & taken;
            fall -= 2 * rise & taken;
            moment += bit & static_cast<std::int32_t>(taken);
        }
        return moment;
    }

    std::optional<Contact> contact() const {
        if (starts_outside() && !hits()) return std::nullopt;
        const std::int32_t moment = starts_outside() ? last_moment_outside() : 0;
        const WideVec gap = offset_at(moment);
        return Contact{Moment::from_raw(moment), detail::side_facing(gap.x, gap.y)};
    }
};

DiscSweep disc_sweep(Circle moving, Vec2 motion, Circle still) {
    return {{still.centre.x.wide() - moving.centre.x.wide(), still.centre.y.wide() - moving.centre.y.wide()},
            {motion.x.wide(), motion.y.wide()},
            moving.radius.wide() + still.radius.wide()};
}

/// Returns -1 or 1 when, at `entry`, the point lies beyond the box's low or high end on this axis; otherwise
/// 0.
int end_passed(const Axis& widened, std::int64_t radius, const detail::Entry& entry) {
    const Int128 position = Int128{widened.motion} * entry.distance - Int128{widened.offset} * entry.speed;
    const Int128 half = Int128{widened.extent - radius} * entry.speed;
    return static_cast<int>(position > half) - static_cast<int>(position < -half);
}

}  // namespace

// This sweeps the circle's centre against the box widened by the radius, whose corners are quarter discs. A
// path that comes into a corner's square can reach the rest of the shape only through that disc.
std::optional<Contact> detail::sweep(Circle moving, Vec2 motion, Box still) {
    const std::int64_t radius = moving.radius.wide();
    const Axis x{still.centre.x.wide() - moving.centre.x.wide(), still.half_size.x.wide() + radius,
                 motion.x.wide()};
    const Axis y{still.centre.y.wide() - moving.centre.y.wide(), still.half_size.y.wide() + radius,
                 motion.y.wide()};
    const auto entry = detail::box_entry(x, y, detail::edge_hits);
    if (!entry) return std::nullopt;
    const int end_x = end_passed(x, radius, *entry);
    const int end_y = end_passed(y, radius, *entry);
    if (end_x == 0 || end_y == 0) return entry->contact();
    const WideVec corner{x.offset + end_x * still.half_size.x.wide(),
                         y.offset + end_y * still.half_size.y.wide()};
    return DiscSweep{corner, {x.motion, y.motion}, radius}.contact();
}

std::optional<Contact> detail::sweep(Circle moving, Vec2 motion, Circle still) {
    return disc_sweep(moving, motion, still).contact();
}

bool detail::meet(Circle moving, Vec2 motion, Circle still) {
    const DiscSweep disc = disc_sweep(moving, motion, still);
    return !disc.starts_outside() || disc.hits();
}

std::optional<Contact> first_touch(Circle moving, Vec2 motion, RotatedBox still) {
    // Turning both ends, and not the motion, makes each end agree with touches().
    const Vec2 from = detail::seen_from(still, moving.centre);
    const Vec2 to = detail::seen_from(still, moving.centre + motion);
    return first_touch(Circle{from, moving.radius}, to - from, detail::upright(still));
}

}  // namespace starwake
