// This file places the walls that monsters carry, and answers for them together with the stage's.

#include "collide/path_bounds.hpp"
#include "mask_rows.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Calls `visit` with the carried walls that may touch a box.
template <typename Visit>
void for_each_near(const World& world, Box box, Visit visit) {
    for (const CarriedWalls& carried : world.carried_walls) {
        if (!world.monsters.contains(carried.owner)) continue;
        const MovingWalls walls = walls_of(world, carried);
        if (touches(walls.bounds, box)) visit(walls);
    }
}

template <typename Cast>
auto first_on_any_walls(const World& world, const Content& content, Box path, Solid solid, Cast cast) {
    auto first = cast(walls_of(world, content).plane(solid));
    for_each_near(world, path, [&](const MovingWalls& walls) {
        const auto hit = cast(walls.plane(solid));
        if (hit && (!first || hit->moment < first->moment)) first = hit;
    });
    return first;
}

/// Gives a box round the rock that has been added, if there is any.
std::optional<Box> added_rock(const Tick& tick) {
    const std::optional<LiveWalls>& live = tick.world.live_walls;
    if (!live || live->added_top >= live->added_bottom) return std::nullopt;
    const Vec2 corner{live->added_left, Fixed::from_wide(tick.walls.top + live->added_top * Fixed::one)};
    const Vec2 size{live->added_right - live->added_left,
                    static_cast<int>(live->added_bottom - live->added_top)};
    return Box{corner + scaled(size, 1, 2), scaled(size, 1, 2)};
}

/// Adds walls to a mask of the field whose top is at `top`, to within a pixel.
void stamp(WallMask& field, std::int64_t top, Walls walls, int left) {
    for (int y = 0; y < field.height(); ++y) {
        const std::optional<int> row = row_in(walls, y + whole_px(top - walls.top));
        if (!row) continue;
        walls.mask->for_each_run(*row, 0, walls.mask->width(), [&](int begin, int end, Wall wall) {
            if (wall != Wall::none) field.set_span(y, left + begin, left + end, wall);
        });
    }
}

}  // namespace

MaskView MovingWalls::plane(Solid solid) const {
    // Only the stage's walls can repeat or be missing, and they are never shifted.
    if (left == 0) return walls.plane(solid);
    return PlacedMask{&walls.mask->pixels(solid), {left, Fixed::from_wide(walls.top)}};
}

MovingWalls walls_of(const World& world, const CarriedWalls& carried) {
    const Box bounds{world.monsters.position(carried.owner.slot),
                     scaled(Vec2{carried.mask.width(), carried.mask.height()}, 1, 2)};
    return {{&carried.mask, bounds.top().wide()},
            bounds.left(),
            world.monsters.motion(carried.owner.slot),
            bounds};
}

bool overlaps_walls(const World& world, const Content& content, Box box, Solid solid) {
    bool found = overlaps(box, walls_of(world, content), solid);
    for_each_near(world, box,
                  [&](const MovingWalls& walls) { found = found || overlaps(box, walls.plane(solid)); });
    return found;
}

std::optional<Contact> first_wall_contact(const World& world, const Content& content, Box box, Vec2 motion,
                                          Solid solid) {
    return first_on_any_walls(world, content, swept_bounds(box, motion), solid,
                              [&](const MaskView& mask) { return first_contact(box, motion, mask); });
}

std::optional<Impact> cast_at_walls(const World& world, const Content& content, Box box, Vec2 motion,
                                    Solid solid) {
    return first_on_any_walls(world, content, swept_bounds(box, motion), solid,
                              [&](const MaskView& mask) { return first_impact(box, motion, mask); });
}

void list_walls(Tick& tick) {
    Scratch& scratch = tick.scratch;
    const std::optional<Box> added = added_rock(tick);
    constexpr Box nowhere{{-4096, -4096}, {}};
    scratch.walls.assign(1, {tick.walls, 0, tick.scrolled(), added.value_or(nowhere)});
    scratch.wall_bounds.clear();
    if (!added && tick.world.carried_walls.empty()) return;
    for (const CarriedWalls& carried : tick.world.carried_walls)
        scratch.walls.push_back(walls_of(tick.world, carried));
    for (const MovingWalls& walls : scratch.walls)
        scratch.wall_bounds.push_back(path_bounds(walls.bounds.centre, walls.motion, walls.bounds.half_size));
}

void drop_ownerless_walls(World& world) {
    std::erase_if(world.carried_walls,
                  [&](const CarriedWalls& carried) { return !world.monsters.contains(carried.owner); });
}

std::optional<Vec2> open_place(const World& world, const Content& content, Box hull) {
    const Box area = stage_of(world, content).area;
    const Walls stage_walls = walls_of(world, content);
    if (world.carried_walls.empty()) return place_for_hull(world.setup, hull, area, stage_walls);

    constexpr int spare_rows = 2;
    WallMask field{field_width, field_height + 2 * spare_rows};
    const std::int64_t top = Fixed{-spare_rows}.wide();
    stamp(field, top, stage_walls, 0);
    for_each_near(world, field_box,
                  [&](const MovingWalls& walls) { stamp(field, top, walls.walls, walls.left.floor()); });
    constexpr Vec2 rounding{-1, -1};
    return nearest_open_place(inset(hull, rounding), inset(area, rounding), Walls{&field, top});
}

}  // namespace starwake::sim
