#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

/// The stage has the classic ship, whose hull is 50 px square.
ModFiles walled(const std::string& keys, std::initializer_list<Patch> patches, int extra = 0) {
    return {{"stages/test.toml", "ship = 'classic'\n" + keys},
            {"stages/test.png", wall_image(patches, extra)}};
}

}  // namespace

TEST_CASE("a hull stops flush against rock or fence, and the side is reported") {
    const Wall wall = GENERATE(Wall::rock, Wall::fence);
    const auto [button, side, end] =
        GENERATE(table<Button, Side, Vec2>({{Button::left, Side::left, {226, 400}},
                                            {Button::right, Side::right, {375, 400}},
                                            {Button::up, Side::top, {300, 326}},
                                            {Button::down, Side::bottom, {300, 475}}}));
    Scenario game{walled("start = [300, 400]", {{200, 0, 201, 700, wall},
                                                {400, 0, 401, 700, wall},
                                                {0, 300, 600, 301, wall},
                                                {0, 500, 600, 501, wall}})};
    game.world.ships.set_position(0, {300, 400});
    game.run(60, holding({button}));
    CHECK(game.ship() == end);
    CHECK(game.events.back().type == EventType::wall_contact);
    CHECK(game.events.back().side == side);
    CHECK(game.player().hits == 0);
}

TEST_CASE("a hull slides along a wall, and a diagonal is no faster than a straight line") {
    Scenario game{walled("", {{0, 0, 275, 700}})};
    game.run(10, holding({Button::left, Button::up}));
    CHECK(game.ship().x == 300);
    CHECK(px(game.ship().y) == Approx(600 - 30 / std::sqrt(2)).margin(0.01));

    const ShipDef& ship = game.content.ships[game.player().ship_kind];
    for (int x = -128; x < 128; x += 5) {
        for (int y = -128; y < 128; y += 5) {
            const Vec2 motion =
                sim::steering(ship, {0, static_cast<std::int8_t>(x), static_cast<std::int8_t>(y)});
            REQUIRE(length_squared(motion) <= length_squared({ship.speed, 0}));
        }
    }
}

TEST_CASE("a hull that is held against a wall does not snag on a step of one pixel") {
    Scenario game{walled("", {{0, 0, 275, 700}, {0, 0, 276, 500}})};
    game.run(100, holding({Button::left, Button::up}));
    CHECK(game.ship().x == 301);
    CHECK(game.ship().y < 400);
}

TEST_CASE("a scrolling wall pushes a ship, and pins it at the bottom") {
    const ModFiles mod = walled("scroll_speed = 120", {{0, 500, 600, 501, Wall::fence}});
    SECTION("which costs a life") {
        Scenario game{mod};
        game.world.ships.set_position(0, {300, 600});
        game.run(50);
        CHECK(game.ship() == Vec2{300, 626});
        CHECK(game.player().deaths == 0);
        game.run(25);
        CHECK(game.world.outcome == sim::Outcome::game_over);
    }
    SECTION("unless it is invulnerable") {
        Scenario game{mod, {.invulnerable = true}};
        game.world.ships.set_position(0, {300, 600});
        game.run(76);
        CHECK(game.player().deaths == 0);
        CHECK(game.ship().y < 640);
    }
}

TEST_CASE("a ship that a corner catches by a hair is squeezed past it") {
    Scenario game{walled("scroll_speed = 120", {{0, 500, 277, 510}})};
    game.run(200);
    CHECK(game.player().deaths == 0);
    CHECK(game.ship().x == 302);
}

TEST_CASE("a ship starts at the nearest position that it can fly on from") {
    SECTION("beside a wall") {
        CHECK(Scenario{walled("", {{0, 0, 320, 700}})}.ship() == Vec2{345, 600});
    }
    SECTION("outside a sealed pocket") {
        const Scenario game{walled(
            "", {{260, 560, 340, 565}, {260, 635, 340, 640}, {260, 560, 265, 640}, {335, 560, 340, 640}})};
        CHECK_FALSE(overlaps(sim::hull_of(game.world, game.content, 0), Box{{300, 600}, {40, 40}}));
    }
}

TEST_CASE("a ship starts in a shaft of its own odd width, except under the first rules") {
    const bool old = GENERATE(false, true);
    const Scenario game{{{"stages/test.toml", "ship = 'odd'"},
                         {"ships/odd.toml", "size = 15"},
                         {"stages/test.png", wall_image({{0, 500, 295, 700}, {310, 500, 600, 700}})}},
                        {.rules_version = old ? sim::first_rules_version : sim::newest_rules_version}};
    CHECK(game.ship() == (old ? Vec2{300, 492} : Vec2{Fixed::ratio(605, 2), 600}));
}

TEST_CASE("a slow wall moves a ship no faster than itself, except under the first rules") {
    const bool old = GENERATE(false, true);
    Scenario game{walled("scroll_speed = 15", {{0, 500, 276, 575}}),
                  {.rules_version = old ? sim::first_rules_version : sim::newest_rules_version}};
    game.run_until(EventType::wall_contact);
    CHECK(game.ship().x == (old ? 301 : 300 + Fixed::ratio(1, 4)));
}

TEST_CASE("whatever is pressed, a flying hull is never inside a wall or outside its area") {
    const std::uint64_t seed = GENERATE(1U, 2U, 3U, 4U);
    Scenario game{{}, {.players = 2, .seed = seed, .invulnerable = true}, "melee"};
    bool all_clear = true;
    for (int tick = 0; tick < 4000; ++tick) {
        game.run(1, flailing(seed, tick));
        for (const sim::Slot ship : game.world.ships.slots()) {
            const Box hull = sim::hull_of(game.world, game.content, ship);
            all_clear = all_clear &&
                        !overlaps(hull, sim::walls_of(game.world, game.content), Solid::rock_and_fence) &&
                        hull.left() >= 0 && hull.right() <= 600 && hull.top() >= 0 && hull.bottom() <= 700;
        }
    }
    CHECK(all_clear);
    CHECK(game.count(EventType::wall_contact) > 50);
}

TEST_CASE("one pixel of rock stops the fastest shot, and a fence stops none") {
    const Wall wall = GENERATE(Wall::rock, Wall::fence);
    const int row = GENERATE(300, 331, 574);
    ModFiles mod =
        walled(placed("faller", 300, row - 26, "velocity = [0, 0]"), {{100, row, 500, row + 1, wall}});
    mod["bullets/shot_classic.toml"] = "size = [2, 2]\nspeed = 64";
    Scenario game{mod};
    game.run(1);
    game.run(20, holding({Button::fire}));
    CHECK(game.count(EventType::monster_killed) == (wall == Wall::fence ? 1 : 0));
    CHECK(game.count(EventType::shot_blocked) == (wall == Wall::rock ? 1 : 0));
}

TEST_CASE("one pixel of rock shields a ship from the fastest bullet, and a fence does not") {
    const Wall wall = GENERATE(Wall::rock, Wall::fence);
    ModFiles mod = walled(placed("sniper", 300, GENERATE(100, 117, 140)), {{100, 574, 500, 575, wall}});
    mod["monsters/sniper.toml"] = "pattern = 'fast'";
    mod["patterns/fast.toml"] = "speed = 64";
    Scenario game{mod};
    game.run(120);
    CHECK(game.player().deaths == (wall == Wall::fence ? 1 : 0));
    CHECK((game.count(EventType::bullet_blocked) > 0) == (wall == Wall::rock));
}
