#include <starwake/view/stills.hpp>

#include <starwake/view/layout.hpp>

#include "entities/look_view.hpp"
#include "terrain/wall_picture.hpp"

namespace starwake::view {

void draw_still(const Canvas& canvas, const Look& look, Point centre, Size size, bool mirrored,
                float degrees) {
    draw_look(canvas, look, {.centre = centre, .size = size, .angle = degrees, .mirrored = mirrored});
}

Colour colour_of(Wall wall, const TerrainLook& look) {
    if (wall == Wall::none) return transparent;
    return wall == Wall::soft ? soft_colour(look) : to_colour(wall == Wall::rock ? look.rock : look.fence);
}

struct WallsStill::State {
    std::shared_ptr<WallPainter> painter;
    std::optional<WallPicture> picture;
};

WallsStill::WallsStill() : state_{std::make_unique<State>()} {}
WallsStill::~WallsStill() = default;

void WallsStill::draw(const Canvas& canvas, const WallMask& mask, Kind kind, const TerrainLook& look,
                      Point corner) {
    auto& [painter, picture] = *state_;
    const Beyond beyond = kind == Kind::monster ? Beyond::nothing
                          : kind == Kind::stage ? Beyond::sides
                                                : Beyond::all_round;
    if (!painter || painter->look() != look || painter->scale() != canvas.scale())
        painter = std::make_shared<WallPainter>(look, canvas.scale());
    if (!picture || !picture->suits(*painter, mask, beyond)) picture.emplace(painter, mask, beyond);
    picture->update(mask);
    int new_strips = std::numeric_limits<int>::max();
    picture->draw(canvas, corner.x, corner.y, 0, new_strips);
    // One monster's picture is drawn in many places, and each shows another part of it.
    if (kind != Kind::monster) picture->follow_scroll(canvas.art());
}

}  // namespace starwake::view
