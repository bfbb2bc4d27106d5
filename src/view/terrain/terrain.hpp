#pragma once

#include <starwake/sim/terrain.hpp>

#include <optional>

#include "scene.hpp"
#include "wall_picture.hpp"

namespace starwake::view {

/// These are walls, and where their corner is at the moment that is being drawn.
struct PlacedWalls {
    Walls walls;
    float left = 0;
    double top = 0;

    static PlacedWalls of(const Scene& scene);
    static PlacedWalls of(const Scene& scene, const sim::CarriedWalls& carried);

    /// Returns the mask's row for one that is counted from `top`, if there is one.
    std::optional<int> row(std::int64_t y) const;
    Wall at(Point point) const;
};

/// This draws the stage's walls, and those that monsters carry, as lit terrain. It compares the masks with
/// those that it last drew, so any world can follow any other.
class Terrain {
public:
    /// Works out a little more of the textures that such a mask will need. Ask again before each draw().
    void prepare(const TerrainLook& look, const WallMask& mask, float scale);
    /// In a stage's first moments, while its sky is still to come, this paints a strip in each call and omits
    /// the rest.
    void draw(const Canvas& field, const Scene& scene);

private:
    struct Kept {
        WallPicture picture;
        std::int64_t last_frame = 0;
    };

    std::shared_ptr<WallPainter> painter_for(const TerrainLook& look, float scale);
    void draw_stage(const Canvas& field, const Scene& scene, int& new_strips);
    WallPicture& picture_of(const Scene& scene, const sim::CarriedWalls& carried, float scale);

    std::vector<std::shared_ptr<WallPainter>> painters_;
    std::vector<std::shared_ptr<WallPainter>> prepared_;  ///< These are kept through this frame.
    int rows_prepared_ = 0;
    std::optional<WallPicture> stage_;
    /// Monsters of one kind, mirrored alike, share a picture until they are dug.
    std::map<std::pair<const MonsterDef*, bool>, Kept> whole_;
    std::map<sim::Slot, Kept> dug_;
    std::int64_t frame_ = 0;
    bool unfinished_ = false;
};

}  // namespace starwake::view
