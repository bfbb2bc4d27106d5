#pragma once
// How a monster follows its path.

#include "tick.hpp"

namespace starwake::sim {

inline bool is_steered(const Leg& leg) {
    return leg.turn != Angle{} || leg.chase != Angle{} || leg.acceleration != 0;
}

/// Counts the coming tick if the course goes straight on through it, at Course::velocity. Most do.
inline bool coast(const Content& content, Course& course) {
    if (course.leg_ticks == 0) return false;
    const Leg& leg = content.paths[course.path].legs[course.leg];
    if (course.leg_ticks + 1 == leg.ticks || leg.glide || leg.bounce || is_steered(leg) || leg.sway != Vec2{})
        return false;
    ++course.leg_ticks;
    return true;
}

/// The displacement of one tick along the monster's path, from `place`: its centre, or its offset on its
/// parent.
Vec2 follow_course(const Tick& tick, Slot slot, Vec2 place);

/// Whether nothing on the rest of its path brings it back from where it is, outside the field.
bool is_leaving(const Tick& tick, Slot slot);

}  // namespace starwake::sim
