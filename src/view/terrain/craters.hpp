#pragma once

#include "terrain.hpp"

namespace starwake::view {

/// This draws the rims of fresh craters as they cool, and the shimmer of rock that has just been built. Both
/// move with their walls, and show only where there still is soft rock.
class Craters {
public:
    void observe(const sim::World& world, const sim::Events& events);
    void clear() { marks_.clear(); }

    void draw(const Canvas& field, const Scene& scene) const;

private:
    struct Mark {
        Point centre;  ///< This is where it is after the last tick.
        float radius = 0;
        bool built = false;
        std::optional<sim::Key> carrier;
        int age = 0;
    };

    void add(const sim::World& world, const sim::Event& event);

    std::vector<Mark> marks_;
};

}  // namespace starwake::view
