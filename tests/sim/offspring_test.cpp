// These tests cover what monsters launch, and what they leave behind.

#include <starwake/math/trig.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

Scenario with_victim(const std::string& victim, const std::string& wave, sim::Setup setup = {}) {
    return Scenario{{{"stages/test.toml", wave},
                     {"monsters/victim.toml", victim},
                     {"monsters/rack.toml", "role = 'scenery'\npart = { monster = 'victim', turn = 30 }"},
                     {"monsters/chip.toml", "role = 'scenery'\nvelocity = [3, 0]"},
                     {"patterns/slant.toml", "direction = 100\nspeed = 2\nevery = 5"}},
                    std::move(setup)};
}

}  // namespace

TEST_CASE("last words are a pattern's first tick, fired where the monster is shot down") {
    Scenario game = with_victim("last_words = 'slant'", placed("victim", 300, 100));
    game.run_until(EventType::monster_killed, holding({Button::fire}));
    REQUIRE(game.world.bullets.size() == 1);
    CHECK(game.world.bullets.position(0) == Vec2{300, 100});
    game.run(30);
    CHECK(game.world.bullets.spawned() == 1);
}

TEST_CASE("last words are mirrored and turned with their monster, except under the first rules") {
    const auto [monster, keys, degrees] =
        GENERATE(table<std::string, std::string, int>({{"victim", "", 100},
                                                       {"victim", "mirror = true", -100},
                                                       {"rack", "", 130},
                                                       {"rack", "mirror = true", -130}}));
    const bool old = GENERATE(false, true);
    Scenario game =
        with_victim("last_words = 'slant'", placed(monster, 300, 100, keys),
                    {.rules_version = old ? sim::first_rules_version : sim::newest_rules_version});
    game.run_until(EventType::monster_killed, holding({Button::fire}));
    REQUIRE(game.world.bullets.size() == 1);
    CHECK(px(length(game.world.bullets.motion(0) - polar(Angle::degrees(old ? 100 : degrees), 2))) < 0.01);
}

TEST_CASE("a monster that runs out of time or flies away leaves nothing") {
    const std::string end = GENERATE("seconds = 1", "velocity = [0, -4]");
    Scenario game =
        with_victim("last_words = 'slant'\nsplits_into = 'chip'\n" + end, placed("victim", 300, 100));
    game.run(90);
    CHECK(game.world.monsters.size() == 0);
    CHECK(game.world.monsters.spawned() == 1);
    CHECK(game.world.bullets.spawned() == 0);
}

TEST_CASE("a monster splits where it is shot down, and every second piece is mirrored") {
    const bool mirrored = GENERATE(false, true);
    Scenario game = with_victim("splits_into = ['chip', 'chip', 'chip']",
                                placed("victim", 300, 100, mirrored ? "mirror = true" : ""));
    game.run_until(EventType::monster_killed, holding({Button::fire}));
    game.run(1);
    std::vector<Vec2> positions;
    for (const sim::Slot slot : game.monsters("chip"))
        positions.push_back(game.world.monsters.position(slot));
    const int step = mirrored ? -3 : 3;
    CHECK(positions == std::vector<Vec2>{{300 + step, 100}, {300 - step, 100}, {300 + step, 100}});
}

TEST_CASE("a gun launches monsters from its position, on its beat, as many times as it may") {
    Scenario game = with_victim(
        "gun = { launch = 'chip', offset = [20, 10], both_sides = true, delay = 0.5, every = 1, times = 3 }",
        placed("victim", 300, 100));
    game.run_until(EventType::monster_launched);
    CHECK(game.world.tick == 1 + 30);
    game.run(1);
    const std::vector<sim::Slot> chips = game.monsters("chip");
    REQUIRE(chips.size() == 2);
    CHECK(game.world.monsters.position(chips[0]) == Vec2{323, 110});
    CHECK(game.world.monsters.position(chips[1]) == Vec2{277, 110});
    game.run_until(EventType::monster_launched);
    CHECK(game.world.tick == 1 + 30 + 60);
    game.run(600);
    CHECK(game.world.monsters.spawned() == 1 + 3 * 2);
}
