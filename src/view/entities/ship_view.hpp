#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Remembers how each ship has been moving, for its bank and its wake.
class ShipView {
public:
    void observe(const sim::World& world, const Content& content);

    void draw(const Canvas& field, const Scene& scene) const;

private:
    static constexpr int wake_length = 14;

    struct ShipAnimation {
        float bank = 0;    ///< This runs from -1, left, to 1.
        float thrust = 0;  ///< This runs from -1, falling back, to 1.
        int samples = 0;
        std::array<Point, wake_length> wake;  ///< This holds where it has been, latest first.
    };

    void draw_ship(const Canvas& field, const Scene& scene, sim::Slot slot) const;

    std::array<ShipAnimation, sim::player_limit> animations_;
};

/// Draws the point that can be hit, which is drawn even above the bullets.
void draw_cores(const Canvas& field, const Scene& scene);
void draw_shots(const Canvas& field, const Scene& scene);
void draw_pickups(const Canvas& field, const Scene& scene);
void draw_bombs(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
