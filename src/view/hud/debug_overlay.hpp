#pragma once

#include "scene.hpp"

namespace starwake::view {

/// Draws the stage's mask as it now stands, and those that monsters carry, in flat red, green and blue.
void draw_raw_walls(const Canvas& field, const Scene& scene);
void draw_hitboxes(const Canvas& field, const Scene& scene);
void draw_hitbox(const Canvas& field, Box box, Point centre, Colour colour);
void draw_bullet_hitbox(const Canvas& field, const BulletDef& kind, Point centre, Angle direction,
                        Colour colour);

/// Shows what the collision passes see: hitboxes, and recent contacts with their sides.
class DebugOverlay {
public:
    void observe(const sim::Events& events);
    void clear() { contacts_.clear(); }

    void draw(const Canvas& field, const Scene& scene) const;

private:
    struct ContactMarker {
        sim::Event event;
        int ticks_left;
    };

    void draw_contacts(const Canvas& field, const Scene& scene) const;

    std::vector<ContactMarker> contacts_;
};

}  // namespace starwake::view
