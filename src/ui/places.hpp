#pragma once
// Where practice can start, and how a player comes to have reached it.

#include <starwake/replay/timeline.hpp>
#include <starwake/ui/scores.hpp>

namespace starwake::ui {

struct Place {
    std::string key;  ///< as in Progress
    std::string name;
    Ticks clock = 0;
    std::int32_t phase = 0;
};

/// The stage's start, and then each phase of each of its bosses and mid-bosses.
std::vector<Place> places_in(const Content& content, const StageDef& stage);

Progress places_reached(const replay::Timeline& timeline);

}  // namespace starwake::ui
