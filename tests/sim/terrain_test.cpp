#include "support/scenario.hpp"

#include <cmath>

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

/// The ship `miner` fires one drill from its centre whenever fire is held, at most once a second.
ModFiles quarry(const std::string& stage, std::initializer_list<Patch> patches, int extra = 0) {
    return {{"stages/test.toml", "ship = 'miner'\n" + stage},
            {"stages/test.png", wall_image(patches, extra)},
            {"ships/miner.toml", "size = 30\nweapon = { shot = 'drill', every_ticks = 60 }\nbomb.dig = true"},
            {"bullets/drill.toml", "size = 4\nspeed = 8\ndig = 24"}};
}

ModFiles carrying(const std::string& stage, const std::string& keys, const std::string& image) {
    ModFiles mod = quarry(stage, {{0, 0, 1, 1}});
    mod["monsters/gate.toml"] = "role = 'scenery'\nwalls = 'gate.png'\n" + keys;
    mod["monsters/gate.png"] = image;
    return mod;
}

Wall wall_at(const Scenario& game, Vec2 point) {
    return sim::walls_of(game.world, game.content).at(point);
}

bool hull_is_free(const Scenario& game) {
    return !sim::overlaps_walls(game.world, game.content, sim::hull_of(game.world, game.content, 0),
                                Solid::rock_and_fence);
}

const sim::Inputs firing = holding({Button::fire});

}  // namespace

TEST_CASE("green is soft rock only on a stage that asks for it") {
    CHECK(wall_at(Scenario{quarry("soft_rock = true", {{0, 0, 600, 400, Wall::soft}})}, {300, 300}) ==
          Wall::soft);
    CHECK(wall_at(Scenario{quarry("", {{0, 0, 600, 400, Wall::soft}, {0, 0, 1, 1}})}, {300, 300}) ==
          Wall::none);
}

TEST_CASE("a shot takes exactly the soft pixels within its radius of where it stopped") {
    Scenario game{
        quarry("soft_rock = true",
               {{0, 0, 600, 400, Wall::soft}, {305, 0, 310, 400}, {290, 390, 295, 400, Wall::fence}})};
    const Walls painted = walls_at(game.content.stages[game.world.setup.stages.front()], 0);
    game.run_until(EventType::rock_broken, firing);
    std::int64_t dug = 0, wrong = 0;
    for (int y = 360; y < 410; ++y) {
        for (int x = 260; x < 340; ++x) {
            const bool hole =
                painted.at({x, y}) == Wall::soft && std::hypot(x + 0.5 - 300, y + 0.5 - 402) <= 24;
            dug += hole;
            wrong += wall_at(game, {x, y}) != (hole ? Wall::none : painted.at({x, y}));
        }
    }
    CHECK(wrong == 0);
    CHECK(game.events.back().value == dug);
    CHECK(game.player().tally.dug == dug);
}

TEST_CASE("a hole scrolls with the walls, and a copy of the world keeps its own terrain") {
    Scenario game{quarry("soft_rock = true\nscroll_speed = 60", {{0, -100, 600, 200, Wall::soft}}, 100)};
    const sim::World before = game.world;
    game.run_until(EventType::rock_broken, firing);
    const Vec2 hole = game.events.back().position - Vec2{0, 15};
    game.run(20);
    CHECK(wall_at(game, hole + Vec2{0, 20}) == Wall::none);
    CHECK(wall_at(game, hole) == Wall::soft);
    CHECK(before.live_walls->mask.pixels(Solid::soft).count() == 600 * 300);
}

TEST_CASE("walls that repeat come round whole, and take no more memory") {
    Scenario game{quarry("soft_rock = true\nwalls_repeat = true\nscroll_speed = 900\nseconds = 0",
                         {{0, 0, 240, 700, Wall::soft}, {0, 300, 20, 320}}),
                  {.invulnerable = true}};
    const StageDef& stage = game.content.stages[game.world.setup.stages.front()];
    std::size_t settled = 0;
    for (int round = 0; round < 12; ++round) {
        game.world.players[0].bombs = 1;
        game.run(130, holding({Button::bomb}));
        REQUIRE(wall_at(game, {230, 600}) == Wall::none);
        game.run(60 + round);
        int wrong = 0;
        for (int y = -800; y < 700; y += 3) {
            for (const int x : {10, 230, 300})
                wrong += wall_at(game, {x, y}) != walls_at(stage, game.world.stage.scroll).at({x, y});
        }
        CHECK(wrong == 0);
        if (round == 2) settled = game.world.live_walls->mask.bytes();
    }
    CHECK(game.world.live_walls->mask.bytes() <= settled);
}

TEST_CASE("a buried monster is harmless and safe until it is dug out") {
    ModFiles mod = quarry("soft_rock = true" + placed("grub", 300, 370), {{0, 0, 600, 400, Wall::soft}});
    mod["monsters/grub.toml"] =
        "buried = true\nsize = 10\nhealth = 9\nvelocity = [1, 0]\nbullet = 'bolt'\ndelay = 0";
    Scenario game{mod};
    game.run(100);
    CHECK(game.world.monsters.position(0) == Vec2{300, 370});
    CHECK(game.count(EventType::bullets_fired) == 0);
    game.run_until(EventType::monster_uncovered, firing);
    CHECK(game.count(EventType::rock_broken) == 2);
    game.run(5);
    CHECK(game.world.monsters.position(0) == Vec2{305, 370});
    CHECK(game.count(EventType::bullets_fired) == 1);
}

TEST_CASE("a ship that is pinned where soft rock fills the field comes back in a hole") {
    Scenario game{quarry("soft_rock = true\nscroll_speed = 300", {{0, -3000, 600, 400, Wall::soft}}, 3000)};
    game.run_until(EventType::ship_destroyed);
    game.run(game.content.rules.respawn_ticks + 1);
    CHECK(game.count(EventType::ship_respawned) == 1);
    CHECK(hull_is_free(game));
}

TEST_CASE("a ship flies over a ground target, and its shots hit it") {
    ModFiles mod = quarry(placed("tank", 300, 600), {{0, 0, 1, 1}});
    mod["monsters/tank.toml"] = "ground = true";
    Scenario game{mod};
    game.run(30);
    CHECK(game.player().hits == 0);
    game.run_until(EventType::monster_killed, firing);
}

TEST_CASE("built rock stops shots, and is never built inside a hull") {
    ModFiles mod = quarry(placed("mason", 340, 100), {{330, 600, 350, 610}});
    mod["monsters/mason.toml"] = "gun = { bullet = 'mortar', direction = 180, times = 1 }";
    mod["bullets/mortar.toml"] = "build = 100";
    Scenario game{mod};
    game.run_until(EventType::rock_built);
    CHECK(wall_at(game, {300, 570}) == Wall::soft);
    CHECK(wall_at(game, {340, 605}) == Wall::rock);
    CHECK(hull_is_free(game));
    game.run_until(EventType::shot_blocked, firing);
    CHECK(game.count(EventType::rock_broken) == 1);
}

TEST_CASE("a carried wall pushes a ship, and pins it at the edge") {
    const int speed = GENERATE(1, 7, 64);
    Scenario game{carrying(placed("gate", 100, 600), "velocity = [" + std::to_string(speed) + ", 0]",
                           block_image(1, 200))};
    game.run_until(EventType::wall_contact);
    CHECK(game.ship().x - 15 == game.world.monsters.position(0).x + Fixed::ratio(1, 2));
    CHECK(game.player().hits == 0);
    game.run_until(EventType::ship_hit);
    CHECK(game.world.monsters.position(0).x > 569);
    CHECK(game.player().deaths == 1);
}

TEST_CASE("two walls that close pin a ship only when it no longer fits") {
    Scenario game{
        carrying(placed("gate", 100, 600, "both_sides = true"), "velocity = [1, 0]", block_image(20, 300))};
    game.run_until(EventType::ship_hit, holding({Button::left}));
    CHECK(game.world.monsters.position(0).x == 276);
}

TEST_CASE("no hull gets through or into walls that move, however it is flown") {
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        // The ship starts in a cage with sides 1 px thick.
        const std::string cage = wall_image({{0, 0, 120, 120}, {1, 1, 119, 119, Wall::none}}, 0, 120, 120);
        Scenario game{carrying(
            "start = [300, 350]\nscroll_speed = 50" + placed("gate", 300, 350),
            "move = { sway = [200, 150], sway_seconds = [" + std::to_string(seed) + ", 0.7] }", cage)};
        for (int tick = 0; tick < 400; ++tick) {
            sim::Inputs inputs{flailing(seed, tick)[0]};
            inputs[0].buttons &= 15U;
            game.run(1, inputs);
            REQUIRE(hull_is_free(game));
            REQUIRE(touches(Box{game.world.monsters.position(0), {44, 44}}, Box{game.ship(), {}}));
        }
        CHECK(game.player().hits == 0);
    }
}

TEST_CASE("a wall that appears on a ship moves it aside unharmed") {
    Scenario game{carrying(placed("gate", 310, 600), "", block_image(60, 200))};
    game.run(3);
    CHECK(hull_is_free(game));
    CHECK(game.player().hits == 0);
}

TEST_CASE("a fast thin wall stops a shot that crosses it, and a carried fence does not") {
    const Wall wall = GENERATE(Wall::rock, Wall::fence);
    Scenario game{carrying(placed("gate", 300, 0), "velocity = [0, 64]", block_image(40, 1, wall))};
    game.run(10, firing);
    CHECK(game.count(EventType::shot_blocked) == (wall == Wall::rock ? 1 : 0));
}

TEST_CASE("each monster's soft armour is its own, and is mirrored with it") {
    Scenario game{carrying(placed("gate", 100, 300) + placed("gate", 320, 300, "mirror = true"), "",
                           wall_image({{40, 0, 80, 40, Wall::soft}}, 0, 80, 40))};
    game.run_until(EventType::rock_broken, firing);
    const auto soft = [&](int index) {
        return game.world.carried_walls.at(index).mask.pixels(Solid::soft).count();
    };
    CHECK(soft(0) == 1600);
    CHECK(soft(1) == 1600 - game.events.back().value);
}

TEST_CASE("a line of parts swings as one arm") {
    ModFiles mod = carrying(placed("hub", 300, 200), "", block_image(8, 8, Wall::fence));
    mod["monsters/hub.toml"] =
        "part = { monster = 'gate', offset = [0, 20], count = 3, step = [0, 20], swing = 90, swing_seconds = "
        "2 }";
    Scenario game{mod};
    game.run(31);
    CHECK(game.world.monsters.position(3) == Vec2{240, 200});
    game.run(60);
    CHECK(game.world.monsters.position(3) == Vec2{360, 200});
}

TEST_CASE("a shot rebounds from a flat wall as from a mirror, as often as it may") {
    ModFiles mod = quarry("", {{0, 0, 200, 700}, {400, 0, 600, 700}});
    mod["ships/miner.toml"] = "weapon = { shot = 'drill', every_ticks = 600, angle = 70 }";
    mod["bullets/drill.toml"] = "size = 4\nspeed = 9\nbounces = 2";
    Scenario game{mod};
    game.run(1, firing);
    const Vec2 motion = game.world.shots.motion(0);
    const sim::Key key = game.world.shots.key(0);
    game.run_until(EventType::rebounded);
    CHECK(game.world.shots.key(0) == key);
    CHECK(game.world.shots.position(0).x == 398);
    CHECK(game.world.shots.motion(0) == Vec2{-motion.x, motion.y});
    game.run_until(EventType::shot_blocked);
    CHECK(game.count(EventType::rebounded) == 2);
}

TEST_CASE("bullets that rebound keep their speed and never end inside a wall, under either culling") {
    ModFiles mod = carrying("soft_rock = true\nscroll_speed = 20\nwalls_repeat = true" +
                                placed("gate", 300, 420) + placed("fount", 300, 250),
                            "move = { sway = [150, 20] }",
                            wall_image({{0, 0, 90, 30}, {30, 0, 60, 30, Wall::soft}}, 0, 90, 30));
    mod["stages/test.png"] =
        wall_image({{0, 0, 60, 700}, {540, 0, 600, 700, Wall::soft}, {100, 0, 180, 60}, {150, 60, 160, 64}});
    mod["monsters/fount.toml"] =
        "role = 'scenery'\ngun = [{ pattern = 'spray', bullet = 'ball', delay = 0 }, { pattern = 'spray', "
        "bullet = 'mortar', "
        "delay = 2 }]";
    mod["patterns/spray.toml"] =
        "form = 'spiral'\ncount = 7\nevery = 9\nspin = 13\nspeed = 5\nthen = { curve = 0.1, over = 300 }";
    mod["bullets/ball.toml"] = "bounces = 3\ndig = 9";
    mod["bullets/mortar.toml"] = "bounces = 1\nbuild = 6";
    Scenario game{mod, {.invulnerable = true}}, plain{mod, {.invulnerable = true}};
    plain.workspace = sim::Workspace{sim::Culling::reference};
    int wrong = 0;
    for (int tick = 0; tick < 500; ++tick) {
        game.run(1, firing);
        plain.run(1, firing);
        for (const sim::Slot slot : game.world.bullets.slots()) {
            wrong += std::abs(px(length(game.world.bullets.motion(slot))) - 5) > 0.01;
            wrong += game.world.bullets.position(slot) != plain.world.bullets.position(slot);
            if (tick < 120)
                wrong += sim::overlaps_walls(game.world, game.content,
                                             {game.world.bullets.position(slot), {4, 4}}, Solid::rock);
        }
        REQUIRE(game.events.size() == plain.events.size());
    }
    CHECK(wrong == 0);
    CHECK(game.world.live_walls->mask == plain.world.live_walls->mask);
    for (const EventType type : {EventType::rebounded, EventType::rock_built, EventType::rock_broken})
        CHECK(game.count(type) > 20);
}
