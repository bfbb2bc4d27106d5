#include <starwake/collision/sweeps.hpp>

#include "box_entry.hpp"
#include "box_frame.hpp"
#include "convex/approach.hpp"

namespace starwake::detail {
namespace {

std::optional<Contact> disc_contact(const DiscApproach& disc) {
    std::int64_t moment = 0;
    if (disc.gap_sign(0) > 0) {
        if (dot(disc.centre, disc.motion) <= 0 || disc.clearance_sign() > 0) return std::nullopt;
        moment = arrival(disc);
        if (moment == after_the_end) return std::nullopt;
    }
    const WideVec outward = disc.outward_at(moment);
    return Contact{moment_of(moment), side_facing(-outward.x, -outward.y)};
}

DiscApproach approach_of(Circle moving, Vec2 motion, Circle still) {
    return {widened(still.centre) - widened(moving.centre), widened(motion),
            moving.radius.wide() + still.radius.wide()};
}

/// Returns -1 or 1 when, at `entry`, the point lies beyond the box's low or high end on this axis; otherwise
/// 0.
int end_passed(const Axis& widened, std::int64_t radius, const Entry& entry) {
    const Int128 position = Int128{widened.motion} * entry.distance - Int128{widened.offset} * entry.speed;
    const Int128 half = Int128{widened.extent - radius} * entry.speed;
    return static_cast<int>(position > half) - static_cast<int>(position < -half);
}

/// Sweeps the circle's centre against the box widened by the radius, whose corners are quarter discs. A path
/// that comes into a corner's square can reach the rest of the shape only through that disc.
std::optional<Contact> rounded_box_contact(WideVec to_box, WideVec motion, WideVec half_size,
                                           std::int64_t radius) {
    const Axis x{to_box.x, half_size.x + radius, motion.x};
    const Axis y{to_box.y, half_size.y + radius, motion.y};
    const auto entry = box_entry(x, y, edge_hits);
    if (!entry) return std::nullopt;
    const int end_x = end_passed(x, radius, *entry);
    const int end_y = end_passed(y, radius, *entry);
    if (end_x == 0 || end_y == 0) return entry->contact();
    return disc_contact({to_box + WideVec{end_x * half_size.x, end_y * half_size.y}, motion, radius});
}

}  // namespace

std::optional<Contact> sweep(Circle moving, Vec2 motion, Box still) {
    return rounded_box_contact(widened(still.centre) - widened(moving.centre), widened(motion),
                               widened(still.half_size), moving.radius.wide());
}

std::optional<Contact> sweep(Circle moving, Vec2 motion, Circle still) {
    return disc_contact(approach_of(moving, motion, still));
}

bool meet(Circle moving, Vec2 motion, Circle still) {
    const DiscApproach disc = approach_of(moving, motion, still);
    const Int128 ahead = dot(disc.centre, disc.motion);
    if (ahead <= 0) return disc.gap_sign(0) <= 0;
    return (ahead < dot(disc.motion, disc.motion) ? disc.clearance_sign() : disc.gap_sign(Moment::one)) <= 0;
}

std::optional<Contact> sweep(Circle moving, Vec2 motion, RotatedBox still) {
    require_sizes(moving, still.box);
    // Turning both ends, and not the motion, makes each end agree with touches().
    const WideVec from = seen_from(still, widened(moving.centre));
    const WideVec to = seen_from(still, widened(moving.centre) + widened(motion));
    return rounded_box_contact(-from, to - from, widened(still.box.half_size), moving.radius.wide());
}

}  // namespace starwake::detail
