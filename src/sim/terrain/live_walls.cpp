#include "mask_rows.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// A stage with no wall image has one of no height.
std::int64_t top_of_walls(const World& world, const Content& content) {
    const StageDef& stage = stage_of(world, content);
    return stage.walls ? walls_at(stage, world.stage.scroll).top
                       : Fixed{field_height}.wide() + world.stage.scroll;
}

std::int64_t first_row_in_reach(const World& world, const Content& content) {
    return whole_px(-top_of_walls(world, content)) - LiveWalls::reach_above;
}

void load_row(WallMask& live, Walls painted, std::int64_t row) {
    const int y = wrapped_row(row, LiveWalls::rows);
    const std::optional<int> source = row_in(painted, row);
    if (!source) return live.set_span(y, 0, field_width, Wall::none);
    painted.mask->for_each_run(*source, 0, painted.mask->width(),
                               [&](int begin, int end, Wall wall) { live.set_span(y, begin, end, wall); });
}

}  // namespace

Walls walls_of(const World& world, const Content& content) {
    if (world.live_walls) return {&world.live_walls->mask, top_of_walls(world, content), true};
    return walls_at(stage_of(world, content), world.stage.scroll);
}

void begin_terrain(World& world, const Content& content) {
    world.live_walls.reset();
    world.carried_walls.clear();
    if (stage_of(world, content).soft_rock) make_walls_live(world, content);
}

void follow_scroll(World& world, const Content& content) {
    if (!world.live_walls) return;
    LiveWalls& live = *world.live_walls;
    const Walls painted = walls_at(stage_of(world, content), 0);
    for (const std::int64_t first = first_row_in_reach(world, content); live.first_row > first;)
        load_row(live.mask, painted, --live.first_row);
    live.added_bottom = std::min(live.added_bottom, live.first_row + LiveWalls::rows);
}

LiveWalls& make_walls_live(World& world, const Content& content) {
    if (world.live_walls) return *world.live_walls;
    const std::int64_t below = first_row_in_reach(world, content) + LiveWalls::rows;
    LiveWalls& live =
        world.live_walls.emplace(LiveWalls{{field_width, LiveWalls::rows}, below, below, below});
    follow_scroll(world, content);
    return live;
}

}  // namespace starwake::sim
