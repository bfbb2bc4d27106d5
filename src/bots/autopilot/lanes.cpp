#include "lanes.hpp"

#include <algorithm>

namespace starwake::bots {
namespace {

/// The rows of a lane are sampled this many px apart for hard rock among the soft.
constexpr int row_spacing = 2;

bool has_hard_pixel(const WallMask& mask, Solid solid, int y, int begin, int end) {
    const MaskRow walls = mask.pixels(solid).row(y), soft = mask.pixels(Solid::soft).row(y);
    for (int x = first_set(walls, begin, end); x < end;
         x = first_set(walls, first_clear(soft, x, end), end)) {
        if (!is_set(soft, x)) return true;
    }
    return false;
}

/// The lane is in the frame of the walls.
Cover cover_of(Walls walls, Box lane, Solid solid) {
    if (!overlaps(lane, walls, solid)) return Cover::none;
    if (!overlaps(lane, walls, Solid::soft)) return Cover::hard;
    const WallMask& mask = *walls.mask;
    const int begin = std::max(lane.left().floor(), 0), end = std::min(lane.right().ceil(), mask.width());
    const auto row_of = [&](Fixed y) { return (y.wide() - walls.top) >> Fixed::fraction_bits; };
    for (std::int64_t row = row_of(lane.top()); row < row_of(lane.bottom()); row += row_spacing) {
        const std::int64_t y = walls.repeats ? (row % mask.height() + mask.height()) % mask.height() : row;
        if (y >= 0 && y < mask.height() && has_hard_pixel(mask, solid, static_cast<int>(y), begin, end))
            return Cover::hard;
    }
    return Cover::soft;
}

}  // namespace

Box lane_from(Vec2 position, Fixed top, Fixed half_width) {
    const Fixed half = std::max(position.y - top, Fixed{}) / 2;
    return {{position.x, position.y - half}, {half_width, half}};
}

Cover cover_in(const sim::World& world, const Content& content, Box lane, Solid solid) {
    for (const sim::Slot slot : world.monsters.slots()) {
        const sim::Monster& monster = world.monsters[slot];
        if (!overlaps(lane, sim::monster_box(world, slot)) || monster.buried) continue;
        if (content.monsters[monster.kind].role != Role::scenery && !sim::is_vulnerable(content, monster))
            return Cover::hard;
    }
    Cover worst = cover_of(sim::walls_of(world, content), lane, solid);
    for (const sim::CarriedWalls& carried : world.carried_walls) {
        const sim::MovingWalls moving = sim::walls_of(world, carried);
        if (worst == Cover::hard || !overlaps(lane, moving.bounds)) continue;
        worst =
            std::max(worst, cover_of(moving.walls, {lane.centre - moving.shift(), lane.half_size}, solid));
    }
    return worst;
}

}  // namespace starwake::bots
