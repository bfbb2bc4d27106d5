#pragma once

#include <functional>
#include <string>
#include <vector>

#include <starwake/collision.hpp>

namespace starwake::bench {

struct Sweep {
    Shape moving;
    Vec2 motion;
    Shape still;
};

/// A miss has a negative moment.
struct Answer {
    float moment = -1, normal_x = 0, normal_y = 0;
};

/// A peer has its own shapes ready, and `run` writes an answer for each sweep.
struct Peer {
    std::string name;
    std::function<void(std::vector<Answer>&)> run;
};

/// Gives every peer that has a call for these sweeps, which are all of one pair of kinds.
std::vector<Peer> sweep_peers(const std::vector<Sweep>& sweeps);

}  // namespace starwake::bench
