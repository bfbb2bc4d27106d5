#include <starwake/math/trig.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

TEST_CASE("focus slows the ship for as long as it is held") {
    Scenario game{{{"stages/test.toml", ""}}};
    game.run(10, holding({Button::left, Button::focus}));
    CHECK(game.ship() == Vec2{270, 600});
    game.run(10, holding({Button::left}));
    CHECK(game.ship() == Vec2{220, 600});
}

TEST_CASE("focus swings a weapon to its other position and angle over focus_ticks, and back") {
    Scenario game{{{"stages/test.toml", ""}, {"ships/scout.toml", R"(
weapon = { shot = 'slug', every_ticks = 1, offset = [60, 0], focus_offset = [0, -30], angle = 90, focus_angle = 0 }
)"}}};
    const auto check_shot = [&](const sim::Inputs& inputs, int sixths) {
        game.world.shots.reset(1);
        game.run(1, inputs);
        const Vec2 muzzle = game.world.shots.origin(0) - game.ship();
        CHECK(px(muzzle.x) == Approx(60 - 10 * sixths).margin(0.01));
        CHECK(px(muzzle.y) == Approx(-5 * sixths).margin(0.01));
        CHECK(px(length(game.world.shots.motion(0) - polar(Angle::degrees(90 - 15 * sixths), 20))) < 0.01);
    };
    for (const int sixths : {1, 2, 3, 4, 5, 6, 6}) check_shot(holding({Button::fire, Button::focus}), sixths);
    for (const int sixths : {5, 4, 3, 2, 1, 0, 0}) check_shot(holding({Button::fire}), sixths);
}

TEST_CASE("a weapon may fire only with focus, or only without") {
    Scenario game{{{"stages/test.toml", ""},
                   {"ships/scout.toml",
                    "weapon = [{ shot = 'slug', when = 'focused' }, { shot = 'orb', when = 'unfocused' }]"}}};
    const bool focused = GENERATE(false, true);
    game.run(10, focused ? holding({Button::focus}) : sim::Inputs{});
    game.run(1, focused ? holding({Button::fire, Button::focus}) : holding({Button::fire}));
    REQUIRE(game.world.shots.size() == 1);
    CHECK(game.content.bullets[game.world.shots[0].kind].id == (focused ? "slug" : "orb"));
}

namespace {

Scenario with_one_homing_shot(const std::string& waves) {
    Scenario game{{{"stages/test.toml", waves},
                   {"monsters/post.toml", ""},
                   {"ships/scout.toml", "weapon = { shot = 'seeker' }"},
                   {"bullets/seeker.toml", "speed = 4\nhoming = 3"}}};
    game.run(2);
    game.run(1, holding({Button::fire}));
    return game;
}

}  // namespace

TEST_CASE("a homing shot turns at its rate toward the nearest monster that it can hurt") {
    Scenario game = with_one_homing_shot(placed("post", 50, 100) + placed("post", 500, 400) +
                                         placed("slab", 150, 550) + placed("post", 300, 730));
    game.run(4);
    CHECK(px(length(game.world.shots.motion(0) - polar(Angle::degrees(15), 4))) < 0.01);
    game.run_until(EventType::monster_killed);
    CHECK_FALSE(game.world.monsters.alive(1));
    CHECK(game.world.monsters.alive(0));
}

TEST_CASE("a homing shot with nothing to hunt flies straight") {
    Scenario game = with_one_homing_shot("");
    game.run(49);
    CHECK(game.world.shots.position(0) == Vec2{300, 400});
}

TEST_CASE("of two monsters that are equally near, or are met at one moment, the lower slot is taken") {
    const int first = GENERATE(-1, 1);
    const int apart = GENERATE(10, 150);
    Scenario game = with_one_homing_shot(placed("post", 300 + first * apart, 300) +
                                         placed("post", 300 - first * apart, 300));
    game.run_until(EventType::monster_killed);
    CHECK_FALSE(game.world.monsters.alive(0));
    CHECK(game.world.monsters.alive(1));
}

TEST_CASE("a bomb's beam hurts what is above the ship and within its width, in each tick of the bomb") {
    const auto [x, y, burnt] = GENERATE(table<double, double, bool>({{300, 30, true},
                                                                     {369.9, 300, true},
                                                                     {370, 300, false},
                                                                     {230.1, 300, true},
                                                                     {300, 680, false},
                                                                     {300, -25, false}}));
    Scenario game{{{"stages/test.toml", placed("post", x, y)},
                   {"monsters/post.toml", "size = 40\nhealth = 1000"},
                   {"ships/scout.toml", "bomb = { seconds = 0.5, beam_width = 100, beam_damage = 7 }"}}};
    game.run(1);
    game.run(60, holding({Button::bomb}));
    REQUIRE(game.world.monsters.size() == 1);
    CHECK(game.world.monsters[0].health == (burnt ? 1000 - 30 * 7 : 1000));
}
