#include "game_side.hpp"

namespace starwake::bench {
namespace {

constexpr BulletId bullet_kind{0};
constexpr BulletId shot_kind{1};
constexpr BulletId drill_kind{2};
constexpr MonsterId monster_kind{0};

constexpr int moving_walls = 16;
constexpr int craters_a_tick = 20;
constexpr int crater_radius = 8;

/// The walls are blocks of 48 by 24 px that sway in four rows above the ship.
void bring_to_life(Content& content) {
    content.bullets.add({.id = "drill", .radius = 1, .dig = crater_radius});
    WallMask block{48, 24};
    for (int y = 0; y < block.height(); ++y) block.set_span(y, 0, block.width(), Wall::rock);
    const auto walls = std::make_shared<const WallMask>(block);
    const PathId sway = content.paths.add({.legs = {{.sway = {40, 20}, .sway_ticks = {180, 130}}}});
    const MonsterId carrier = content.monsters.add({.id = "block",
                                                    .role = Role::scenery,
                                                    .phases = {Phase{.path = sway}},
                                                    .walls = walls,
                                                    .mirrored_walls = walls});
    StageDef& stage = content.stages.all.front();
    stage.soft_rock = true;
    stage.max_bullets += craters_a_tick;
    for (int i = 0; i < moving_walls; ++i) {
        const Fixed x = 135 + 110 * (i % 4), y = 80 + 130 * (i / 4);
        stage.arrivals.push_back(
            {.at = 1, .monster = carrier, .x = {x, x}, .y = {y, y}, .mirrored = i % 2 == 1});
    }
}

Content make_content(const Workload& workload) {
    Content content;
    content.rules.graze_range = graze_range;
    content.bullets.add({.id = "bullet", .size = bullet_half_size * 2, .radius = bullet_radius});
    content.bullets.add({.id = "shot", .size = shot_half_size * 2});
    content.monsters.add({.id = "monster", .size = monster_half_size * 2, .phases = {Phase{}}});
    for (const Vec2 velocity : monster_velocities()) content.paths.add({.legs = {{.velocity = velocity}}});
    content.campaign.ships = {content.ships.add({.id = "ship", .core_radius = ship_core.radius})};
    content.stages.add({.id = "stage",
                        .ticks = 0,
                        .scroll_speed = scroll_speed,
                        .walls = workload.walls,
                        .walls_repeat = true,
                        .start = ship_core.centre,
                        .max_bullets = static_cast<std::int32_t>(workload.load.bullets)});
    if (workload.load.layout == Layout::living) bring_to_life(content);
    return content;
}

}  // namespace

GameSide::GameSide(Workload workload)
    : workload_{std::move(workload)},
      content_{make_content(workload_)},
      world_{sim::start_run(content_, {.stages = {StageId{0}}, .invulnerable = true})} {
    refill();
}

void GameSide::tick() {
    using sim::EventType;
    // The safety that follows a hit would excuse the ship from its tests.
    world_.ships[0].safety = 0;
    if (workload_.load.layout == Layout::living) start_craters();
    for (const sim::Event& event : sim::step(world_, content_, {}, workspace_)) {
        counts_.shot_hits += event.type == EventType::shot_hit;
        counts_.kills += event.type == EventType::monster_killed;
        counts_.shots_blocked += event.type == EventType::shot_blocked;
        counts_.bullets_blocked += event.type == EventType::bullet_blocked;
        counts_.ship_hits += event.type == EventType::ship_hit;
        counts_.grazes += event.type == EventType::grazed;
        if (event.type != EventType::rock_broken) continue;
        ++counts_.craters;
        counts_.pixels_dug += event.value;
    }
    refill();
}

/// Each drill starts in whole rock on its own place of a grid, and so digs a whole crater. When the grid is
/// used up, the rock is put back.
void GameSide::start_craters() {
    constexpr int pitch = 2 * crater_radius + 1;
    constexpr int rows = 40, places = 4 * rows;
    constexpr std::array<int, 4> columns{9, 25, 575, 591};
    const auto first = static_cast<int>(world_.tick * craters_a_tick % places);
    if (first == 0) {
        if (!whole_rock_) whole_rock_ = world_.live_walls->mask;
        world_.live_walls->mask = *whole_rock_;
    }
    for (int place = first; place < first + craters_a_tick; ++place) {
        const Vec2 position{columns.at(place % 4), pitch * (place / 4) + first / craters_a_tick + 10};
        sim::spawn_bullet(world_, content_, position, {0, 1}, {.kind = drill_kind});
    }
}

[[gnu::flatten]] void GameSide::refill() {
    const Load& load = workload_.load;
    for (; world_.bullets.size() < load.bullets; ++counts_.spawns) {
        const Spawn& spawn = workload_.bullets.next();
        sim::spawn_bullet(world_, content_, spawn.position, spawn.velocity, {.kind = bullet_kind});
    }
    for (; world_.shots.size() < load.shots; ++counts_.spawns) {
        const Spawn& spawn = workload_.shots.next();
        world_.shots.spawn(spawn.position, spawn.velocity, {.kind = shot_kind});
    }
    for (; world_.monsters.size() < load.monsters + world_.carried_walls.size(); ++counts_.spawns) {
        const Spawn& spawn = workload_.monsters.next();
        world_.monsters.spawn(spawn.position, {},
                              {.kind = monster_kind,
                               .half_size = monster_half_size,
                               .health = load.monster_health,
                               .path_state = {.path = PathId{spawn.path}}});
    }
}

}  // namespace starwake::bench
