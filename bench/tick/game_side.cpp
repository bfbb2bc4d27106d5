#include "game_side.hpp"

namespace starwake::bench {
namespace {

constexpr BulletId bullet_kind{0};
constexpr BulletId shot_kind{1};
constexpr MonsterId monster_kind{0};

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
    for (const sim::Event& event : sim::step(world_, content_, {}, workspace_)) {
        counts_.shot_hits += event.type == EventType::shot_hit;
        counts_.kills += event.type == EventType::monster_killed;
        counts_.shots_blocked += event.type == EventType::shot_blocked;
        counts_.bullets_blocked += event.type == EventType::bullet_blocked;
        counts_.ship_hits += event.type == EventType::ship_hit;
        counts_.grazes += event.type == EventType::grazed;
    }
    refill();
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
    for (; world_.monsters.size() < load.monsters; ++counts_.spawns) {
        const Spawn& spawn = workload_.monsters.next();
        world_.monsters.spawn(spawn.position, {},
                              {.kind = monster_kind,
                               .half_size = monster_half_size,
                               .health = load.monster_health,
                               .path_state = {.path = PathId{spawn.path}}});
    }
}

}  // namespace starwake::bench
