#pragma once
// A ray from the origin approaches a disc or a line, and these say when it arrives. That moment is seldom a
// fraction. Where an estimate leaves its rounding in doubt, the moments nearby are compared with it exactly.

#include <starwake/collision/contact.hpp>

#include "exact.hpp"

namespace starwake::detail {

struct DiscApproach {
    WideVec centre, motion;
    std::int64_t radius;

    /// Returns the sign of the gap between the disc and the ray's whole line.
    int clearance_sign() const {
        return sign([*this](auto as) {
            return squared(cross(as, centre, motion)) - squared(as(radius)) * dot(as, motion, motion);
        });
    }

    /// Returns the sign of the gap between the disc and the ray's point at a moment.
    int gap_sign(std::int64_t moment) const {
        return sign([*this, moment](auto as) {
            return squared(as(centre.x) * as(Moment::one) - as(motion.x) * as(moment)) +
                   squared(as(centre.y) * as(Moment::one) - as(motion.y) * as(moment)) -
                   squared(as(radius) * as(Moment::one));
        });
    }

    /// Returns the sign of the time that is left at a moment. The ray's line must meet the disc.
    int time_left(std::int64_t moment) const {
        const bool past = dot(centre, motion) * Moment::one < dot(motion, motion) * moment;
        return past ? -1 : gap_sign(moment);
    }

    Estimate estimate() const {
        const As<Estimate> as;
        const Estimate speed = dot(as, motion, motion);
        const Estimate chord = squared(as(radius)) * speed - squared(cross(as, centre, motion));
        return (dot(as, centre, motion) - root_of(chord)) / speed;
    }

    /// Gives the way from the centre to the ray's point, times Moment::one, at a moment near its arrival.
    WideVec outward_at(std::int64_t moment) const {
        return {motion.x * moment - centre.x * Moment::one, motion.y * moment - centre.y * Moment::one};
    }
};

/// The line runs `radius` outside the edge that leaves `corner`, and faces the ray.
struct LineApproach {
    WideVec corner, edge, motion;
    std::int64_t radius;

    int time_left(std::int64_t moment) const {
        return sign([*this, moment](auto as) {
            return plus_root(cross(as, edge, corner) * as(Moment::one) - cross(as, edge, motion) * as(moment),
                             as(-radius) * as(Moment::one), dot(as, edge, edge));
        });
    }

    Estimate estimate() const {
        const As<Estimate> as;
        const Estimate height = cross(as, edge, corner);
        return (radius == 0 ? height : plus_root(height, as(-radius), dot(as, edge, edge))) /
               cross(as, edge, motion);
    }
};

/// These are what arrival() gives for one that does not come during the motion.
inline constexpr std::int64_t before_the_start = -1, after_the_end = Moment::one + 1;

template <class Approach>
[[gnu::noinline]] std::int64_t exact_arrival(Approach approach, double guess) {
    const std::int64_t moment = last_holding(
        0, Moment::one, guess, [&](std::int64_t tried) { return approach.time_left(tried) >= 0; });
    return moment == Moment::one ? moment + approach.time_left(moment) : moment;
}

/// Returns the raw moment of the arrival, rounded down.
template <class Approach>
std::int64_t arrival(const Approach& approach) {
    const Estimate moment = approach.estimate() * Estimate{Moment::one};
    const double earliest = moment.value - moment.error(), latest = moment.value + moment.error();
    if (earliest > Moment::one) return after_the_end;
    if (latest < 0) return before_the_start;
    if (earliest > 0 && latest < Moment::one && static_cast<int>(earliest) == static_cast<int>(latest))
        [[likely]]
        return static_cast<int>(earliest);
    return exact_arrival(approach, moment.value);
}

inline Moment moment_of(std::int64_t raw) {
    return Moment::from_raw(static_cast<std::int32_t>(raw));
}

}  // namespace starwake::detail
