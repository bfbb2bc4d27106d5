#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

ModFiles shooting_range(const std::string& waves, const std::string& shot = "size = [2, 2]\nspeed = 64") {
    return {{"stages/test.toml", "ship = 'classic'\nchain = false\n" + waves},
            {"monsters/sheet.toml", "size = [50, 1]"},
            {"monsters/dummy.toml", "size = [50, 200]\nhealth = 100"},
            {"bullets/shot_classic.toml", shot}};
}

void fire_once(Scenario& game) {
    game.run(1);
    game.run(1, holding({Button::fire}));
    game.run(130);
}

}  // namespace

TEST_CASE("a shot is spent on the first monster on its path, however thin") {
    Scenario game{
        shooting_range(placed("sheet", 300, 270) + placed("sheet", 300, 290) + placed("sheet", 300, 280))};
    fire_once(game);
    std::vector<Fixed> left;
    for (const sim::Slot slot : game.monsters("sheet")) left.push_back(game.world.monsters.position(slot).y);
    CHECK(left == std::vector<Fixed>{270, 280});
    CHECK(game.world.shots.size() == 0);
}

TEST_CASE("a dead monster absorbs no more shots") {
    ModFiles mod = shooting_range(placed("sheet", 300, 290) + placed("sheet", 300, 280));
    mod["ships/classic.toml"] = "weapon = [{ shot = 'shot_classic', offset = [5, 0], both_sides = true }]";
    Scenario game{mod};
    fire_once(game);
    CHECK(game.count(EventType::monster_killed) == 2);
}

TEST_CASE("a piercing shot hits each monster once, and no more of them than it may") {
    Scenario game{
        shooting_range(placed("dummy", 300, 440) + placed("sheet", 300, 300) + placed("sheet", 300, 200),
                       "size = [2, 2]\nspeed = 7\npierce = 1")};
    fire_once(game);
    CHECK(game.world.monsters[game.monsters("dummy").at(0)].health == 99);
    CHECK(game.monsters("sheet").size() == 1);
}

TEST_CASE("a shot that only shares an edge with an inset box misses it") {
    // The gunner's box reaches 17 px from its centre, and the shot 10.
    const auto [x, hits] = GENERATE(table<double, int>({{327, 0}, {326.99, 1}, {273, 0}, {273.01, 1}}));
    Scenario game{shooting_range(placed("gunner", x, 300), "size = [20, 20]\nspeed = 5"),
                  {.invulnerable = true}};
    fire_once(game);
    CHECK(game.count(EventType::shot_hit) == hits);
}

TEST_CASE("a slab stops shots and is never destroyed") {
    Scenario game{shooting_range(placed("slab", 300, 300) + placed("sheet", 300, 200))};
    game.run(600, holding({Button::fire}));
    CHECK(game.count(EventType::shot_hit) > 10);
    CHECK(game.count(EventType::monster_killed) == 0);
}

TEST_CASE("a monster that crosses a shot or the core within one tick is met") {
    const std::string dash = "velocity = [64, 0]";
    SECTION("the core") {
        ModFiles mod = shooting_range(placed("needle", 12, 600, dash));
        mod["monsters/needle.toml"] = "size = [1, 1]";
        Scenario game{mod};
        game.run(20);
        CHECK(game.player().deaths == 1);
    }
    SECTION("a shot") {
        ModFiles mod = shooting_range(placed("needle", 12, 540, dash), "size = [1, 100]\nspeed = 1");
        mod["monsters/needle.toml"] = "size = [1, 1]";
        Scenario game{mod};
        game.run(20, holding({Button::fire}));
        CHECK(game.count(EventType::monster_killed) == 1);
    }
}

TEST_CASE("the core is round, and a tangent is a hit") {
    const auto [x, y, deaths] =
        GENERATE(table<double, double, int>({{341, 600, 1}, {341.01, 600, 0}, {336, 564, 1}, {337, 563, 0}}));
    Scenario game{shooting_range(placed("faller", x, y, "velocity = [0, 0]"))};
    game.run(5);
    CHECK(game.player().deaths == deaths);
}

TEST_CASE("a shot goes once its box is wholly more than 10 px outside") {
    Scenario game{shooting_range("", "size = [20, 20]\nspeed = 5")};
    game.run(1, holding({Button::fire}));
    game.run(118);
    REQUIRE(game.world.shots.size() == 1);
    CHECK(game.world.shots.position(0).y == -20);
    game.run(1);
    CHECK(game.world.shots.size() == 0);
}
