#pragma once
// This file makes the boxes that every side is given. Their numbers are multiples of 1/16 px, which a float
// holds exactly, so all sides must find the very same pairs.

#include <cstdint>
#include <vector>

#include <starwake/collision/shapes.hpp>
#include <starwake/math/rng.hpp>

namespace starwake::bench {

enum class Spread : std::uint8_t {
    even,     ///< Boxes are 2 to 6 px across, and there is one for each 10 px square.
    mixed,    ///< They are 1 to 64 px across, and each size is a third as common as that of half its width.
    thin,     ///< They are 64 by 0.5 px, lying or upright, and there is one for each 20 px square.
    outlier,  ///< They are even, but for one that is 45,000 px away.
};

struct Move {
    std::uint32_t index;
    Box box;
    Vec2 step;
};

using Frame = std::vector<Move>;

class Scene {
public:
    Scene(Spread spread, std::uint32_t count);

    const std::vector<Box>& boxes() const { return boxes_; }

    /// Moves a random tenth of the boxes by up to 1 px each way. One move in twenty takes a new direction.
    Frame next_frame();

    /// Returns a box 8 px across, somewhere among the others.
    Box next_query();

private:
    Fixed between(Fixed least, Fixed most);
    Vec2 half_size(Spread spread);

    Rng rng_{1};
    Fixed side_;
    std::vector<Box> boxes_;
    std::vector<Vec2> steps_;
};

}  // namespace starwake::bench
