#pragma once
// These rules differ between releases. A replay plays under the version that it was recorded with, and
// only this file decides a rule by the version.

#include <starwake/collision/clearance.hpp>
#include <starwake/sim/setup.hpp>

namespace starwake::sim {

/// Says whether `last_words` is mirrored and turned with its monster, as the monster's guns are.
inline bool last_words_follow_monster(const Setup& setup) {
    return setup.rules_version > first_rules_version;
}

/// Says whether a monster that leaves the field waits for all its parts. Version 1 looked at one list of
/// parts, and at neither their widths nor their own parts.
inline bool leaving_waits_for_all_parts(const Setup& setup) {
    return setup.rules_version > first_rules_version;
}

/// Says whether room is kept for waves and bosses. In version 1, a full pool refused every monster alike.
inline bool keeps_room_for_waves(const Setup& setup) {
    return setup.rules_version > first_rules_version;
}

/// Says whether the run's files are held to the limit on the size of compiled patterns.
inline bool limits_compiled_patterns(const Setup& setup) {
    return setup.rules_version > first_rules_version;
}

namespace version_1 {

/// This could step a whole pixel aside, however short its motion.
Slide glide(Box moving, Vec2 motion, Walls walls, Solid solid);

/// This tried only whole-pixel centres.
std::optional<Vec2> nearest_open_place(Box hull, Box area, Walls walls);

}  // namespace version_1

inline Slide glide_hull(const Setup& setup, Box hull, Vec2 motion, Walls walls) {
    const auto move = setup.rules_version > first_rules_version ? starwake::glide : version_1::glide;
    return move(hull, motion, walls, Solid::rock_and_fence);
}

inline std::optional<Vec2> place_for_hull(const Setup& setup, Box hull, Box area, Walls walls) {
    return setup.rules_version > first_rules_version ? starwake::nearest_open_place(hull, area, walls)
                                                     : version_1::nearest_open_place(hull, area, walls);
}

}  // namespace starwake::sim
