#pragma once
// This file times our renderer against its peers on one scene.

#include <starwake/gfx/bitmap.hpp>

#include "harness/harness.hpp"

namespace starwake::bench {

/// A Contender is one way of putting a scene on the screen.
struct Contender {
    std::string name;
    std::function<void()> present_frames;
    std::function<gfx::Bitmap()> picture;
};

struct Contest {
    std::string name;
    int frames_in_a_call = 1;
    int rounds = 0;
    double tolerance = 0;  ///< This is passed to require_alike.
    std::vector<std::pair<std::string, double>> facts;
};

/// Checks that all draw the same picture, times them in turn, and reports the first, which is ours, against
/// the fastest of the rest.
void run_contest(const Session& session, const Contest& contest, const std::vector<Contender>& contenders);

}  // namespace starwake::bench
