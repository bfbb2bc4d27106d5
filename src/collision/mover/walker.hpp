#pragma once

#include "mover/surroundings.hpp"

namespace starwake::detail {

/// A Walker moves a body that is free among obstacles that keep still, and it stays free.
class Walker {
public:
    Walker(const Surroundings& around, Vec2 at, Sides& sides) : around_{around}, at_{at}, sides_{sides} {}

    /// Makes a motion that is forced on the body, and returns where it ends.
    Vec2 shoved(Vec2 motion);
    /// Makes the body's own motion, in which it keeps to the ground, or steps round pixels.
    Vec2 steered(Vec2 motion);

private:
    std::optional<ObstacleHit> advance(Vec2& rest);
    void note_wall(Vec2 normal);

    bool fly(Vec2 motion);
    void walk(Fixed distance);
    bool step_up(Fixed& distance, Fixed height);
    bool settle(Fixed depth);

    bool skid(Vec2 motion);
    void pass_pixels(Vec2 motion, Vec2 made);
    std::optional<Vec2> way_round(Vec2 onward, Vec2 motion) const;

    const Surroundings& around_;
    Vec2 at_;
    Sides& sides_;
};

}  // namespace starwake::detail
