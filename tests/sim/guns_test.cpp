#include <starwake/math/trig.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

Scenario facing(const std::string& monster, const std::string& keys = "") {
    return Scenario{{{"stages/test.toml", keys + placed(monster, 300, 100)}}, {.invulnerable = true}};
}

}  // namespace

TEST_CASE("a barrel follows the nearest ship, and its shot gains speed up to 8") {
    Scenario game = facing("gunner");
    for (int tick = 0; tick < 20; ++tick) {
        game.run(1, holding({Button::left}));
        REQUIRE(game.world.guns.at(0).aim == direction_of(game.ship() - Vec2{300, 100}));
    }
    game.run_until(EventType::bullets_fired);
    for (int tick = 0; tick < 40; ++tick) {
        game.run(1);
        REQUIRE(px(length(game.world.bullets.motion(0))) ==
                Approx(std::min(2 + 0.2 * tick, 8.0)).margin(0.001));
    }
    game.run(40);
    CHECK(game.player().hits == 1);
}

TEST_CASE("a laser is a warning, then a head and 20 segments in one line with no gap") {
    Scenario game = facing("turret", GENERATE("", "scroll_speed = 45"));
    game.run(30, holding({Button::left}));
    game.run_until(EventType::laser_warning);
    const Angle aim = game.world.guns.at(0).aim;
    game.run(44, holding({Button::right}));
    CHECK(game.world.bullets.size() == 0);
    for (std::uint32_t out = 1; out <= 21; ++out) {
        game.run(1, holding({Button::right}));
        REQUIRE(game.world.bullets.size() == out);
        REQUIRE(game.world.guns.at(0).aim == aim);
    }
    game.run(25);
    CHECK(game.world.guns.at(0).aim != aim);
    REQUIRE(game.world.bullets.size() == 21);
    const Vec2 turret = game.world.monsters.position(0);
    for (sim::Slot slot = 0; slot < 21; ++slot) {
        CHECK(game.world.bullets[slot].head == (slot == 0));
        CHECK(std::abs(px(rotated(game.world.bullets.position(slot) - turret, -aim).x)) < 0.01);
        if (slot > 0)
            CHECK(px(length(game.world.bullets.position(slot) - game.world.bullets.position(slot - 1))) <
                  8.01);
    }
}

TEST_CASE("a turret that dies stops its beam from growing") {
    Scenario game = facing("turret");
    game.run_until(EventType::laser_fired);
    game.run(4);
    game.world.monsters[0].health = 1;
    game.world.shots.spawn({300, 100}, {}, {game.content.bullets.find("shot_classic")});
    game.run(20);
    CHECK(game.count(EventType::monster_killed) == 1);
    CHECK(game.world.bullets.size() == 5);
}

TEST_CASE("a pattern's bullet first moves in the tick after it is fired") {
    Scenario game{{{"stages/test.toml", placed("spinner", 300, 100)},
                   {"monsters/spinner.toml", "pattern = 'one'"},
                   {"patterns/one.toml", "speed = 3"}}};
    game.run_until(EventType::bullets_fired);
    CHECK(game.world.bullets.position(0) == Vec2{300, 100});
    game.run(1);
    CHECK(game.world.bullets.position(0) == Vec2{300, 103});
    CHECK(game.world.monsters.position(0) == Vec2{300, 100});
}

TEST_CASE("nothing fires from off the field, and only bosses from where a stage holds fire") {
    const auto [role, y, fires] = GENERATE(table<std::string, int, bool>({{"normal", 100, true},
                                                                          {"normal", -5, false},
                                                                          {"normal", 520, false},
                                                                          {"normal", 695, false},
                                                                          {"boss", 520, true},
                                                                          {"boss", -5, false}}));
    Scenario game{
        {{"stages/test.toml", "hold_fire_within = 90\nhold_fire_below = 600" + placed("gun", 300, y)},
         {"monsters/gun.toml", "bullet = 'bolt'\nrole = '" + role + "'"}}};
    game.run(120);
    CHECK((game.count(EventType::bullets_fired) > 0) == fires);
}

TEST_CASE("a stage holds 200,000 bullets") {
    Scenario game{{{"stages/test.toml", placed("gun", 300, 100)},
                   {"monsters/gun.toml", "pattern = 'flood'"},
                   {"patterns/flood.toml", "form = 'ring'\ncount = 10000\nevery = 1\nspeed = 1"}}};
    game.run_until(EventType::bullets_fired);
    game.run(19);
    CHECK(game.world.bullets.size() == 200'000);
    CHECK(game.world.bullets.refused() == 0);
}
