#pragma once

#include <starwake/gfx/canvas.hpp>

#include <climits>
#include <map>
#include <memory>

#include "wall_painter.hpp"

namespace starwake::view {

/// This is the lit picture of one mask. It is painted in tiles as they come into view, and a change to the
/// mask costs only the tiles near it. Copies share the tiles that they have in common.
class WallPicture {
public:
    WallPicture(std::shared_ptr<WallPainter> painter, WallMask mask, Beyond beyond);

    const WallMask& mask() const { return mask_; }
    /// Says whether update() can turn it into a picture of this.
    bool suits(const WallPainter& painter, const WallMask& mask, Beyond beyond) const;
    /// Forgets the tiles that differ in `mask`.
    void update(const WallMask& mask);

    /// Draws it with the mask's corner at `left`, `top`. Each new row of tiles, the lowest first, takes one
    /// from `new_strips`. Returns false if some had to be left out.
    bool draw(const Canvas& field, float left, double top, double time, int& new_strips);
    /// Keeps only the tiles near those that were last drawn, and paints the next above them before they are
    /// due.
    void follow_scroll(Art& art);
    /// Call this in every frame. If the picture is large, it forgets the strips that have not been drawn
    /// lately.
    void age();

private:
    /// Later layers lie over earlier ones.
    static constexpr std::array<Wall, 3> layers{Wall::fence, Wall::soft, Wall::rock};

    struct Tile {
        bool painted = false;
        std::shared_ptr<const OwnedImage> image;  ///< It is null if the tile is empty.
    };
    struct Strip {
        std::array<std::vector<Tile>, layers.size()> tiles;
        int idle_frames = 0;
    };

    int tile_width(Wall kind) const;
    /// Paints what is missing of a strip, up to this many tiles.
    const Strip& strip(Art& art, std::int64_t index, int new_tiles = INT_MAX);
    void forget_row(const WallMask& mask, int y);
    void forget(std::size_t layer, std::int64_t y, int begin, int end);

    std::shared_ptr<WallPainter> painter_;
    WallMask mask_;
    Beyond beyond_;
    // These are in pixels of the display.
    int border_;  ///< The picture begins this far above and to the left of the mask.
    int width_, strip_height_;

    std::map<std::int64_t, Strip> strips_;
    std::int64_t first_shown_ = 0, last_shown_ = 0;
};

}  // namespace starwake::view
