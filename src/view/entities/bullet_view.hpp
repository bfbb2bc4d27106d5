#pragma once

#include "scene.hpp"

namespace starwake::view {

/// This draws hostile bullets, sorted into batches that look alike so that each batch is one draw command.
class BulletView {
public:
    /// Sorts the scene's bullets; the two draws show what was last gathered.
    void gather(const Scene& scene);
    void draw_glow(const Canvas& field, const Scene& scene) const;
    /// Draws small bullets over large ones.
    void draw(const Canvas& field, const Scene& scene) const;

private:
    /// This is a bullet that is drawn by itself: a piece of a laser, or one that has just been fired.
    struct SingleBullet {
        Point centre;
        float angle;
        float scale;
        bool head;
        int age;
    };

    struct BulletBatch {
        bool turns = false;
        bool laser = false;
        bool curved = false;
        bool present = false;
        std::vector<std::vector<Point>> by_angle;
        std::vector<SingleBullet> singles;
    };

    static void follow_beams(std::vector<SingleBullet>& pieces, float length);
    void draw_kind(const Canvas& field, const Scene& scene, std::size_t kind, SpriteStyle style) const;

    std::vector<BulletBatch> batches_;  ///< There is one for each kind of bullet.
    std::vector<std::size_t> order_;
};

// BulletView draws curved lasers with these.
void draw_ribbon_glow(const Canvas& field, const Scene& scene, float strength);
void draw_ribbons(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
