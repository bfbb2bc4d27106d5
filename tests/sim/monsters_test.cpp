#include <starwake/math/trig.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

const ModFiles fortress{
    {"stages/test.toml", "seconds = 1\nscroll_speed = 60\n" + placed("fort", 300, 100, "hold = true")},
    {"monsters/pod.toml", "health = 5"},
    {"patterns/mist.toml", "form = 'ring'\nspeed = 0.2"},
    {"monsters/fort.toml", R"(
role = 'boss'
part = [{ monster = 'pod', offset = [100, 0], orbit = 1 }]
[[phase]]
health = 10
seconds = 5
pattern = 'mist'
part = [{ monster = 'pod', offset = [0, 200], shields = true }]
[[phase]]
health = 1000
seconds = 2
)"}};

}  // namespace

TEST_CASE("a monster arrives on its tick and at its position") {
    Scenario game{{{"stages/test.toml", "[[wave]]\nat = 2.0\nmonster = 'faller'\nx = 120\ny = 100"}}};
    game.run(119);
    CHECK(game.world.monsters.size() == 0);
    game.run(1);
    CHECK(game.world.monsters.position(0) == Vec2{120, 100});
}

TEST_CASE("a glide ends exactly at its position, and a mirrored twin stays a mirror image") {
    Scenario game{{{"stages/test.toml", placed("faller", 100, 50, "both_sides = true\npath = 'dance'")},
                   {"paths/dance.toml", R"(
loop_from = 2
move = [
    { to = [250, 217], via = [20, 300], seconds = 1.1 },
    { heading = 100, speed = 1.3, turn = 3.7, acceleration = 0.01, sway = [11, 7], seconds = 1.5 },
    { by = [-33, -21], seconds = 0.7, ease = 'out' },
])"}},
                  {.invulnerable = true}};
    game.run(67);
    CHECK(game.world.monsters.position(0) == Vec2{250, 217});
    for (int tick = 0; tick < 400; ++tick) {
        game.run(1);
        const Vec2 left = game.world.monsters.position(0);
        REQUIRE(game.world.monsters.position(1) == Vec2{600 - left.x, left.y});
    }
}

TEST_CASE("a monster is kept while it may still come, and removed once it has left") {
    const auto [monster, y, keys, kept] = GENERATE(table<std::string, int, std::string, bool>({
        {"faller", -1900, "", true},
        {"faller", 600, "", false},
        {"faller", -100, "velocity = [0, -1]", false},
        {"gunner", -100, "", true},
        {"faller", 100,
         "move = [{ to = [100, -200], seconds = 1 }, { seconds = 3 }, { to = [100, 100], seconds = 1 }]",
         true},
    }));
    Scenario game{{{"stages/test.toml", placed(monster, 100, y, keys)}}};
    game.run(700);
    CHECK(game.world.monsters.size() == (kept ? 1 : 0));
}

TEST_CASE("a boss holds the clock and the scroll, and its phases run out unrewarded") {
    Scenario game{fortress};
    game.run(91);
    CHECK(game.world.stage.clock == 1);
    CHECK(game.world.stage.scroll == Fixed::one);
    CHECK(px(length(game.world.monsters.position(game.monsters("pod").at(0)) - Vec2{300, 200})) < 0.001);
    game.run_until(EventType::phase_ended);
    CHECK(game.monsters("pod").size() == 1);
    CHECK(game.world.bullets.size() == 0);
    game.run_until(EventType::stage_cleared);
    CHECK(game.world.tick == 1 + 300 + 120 + 59);
    CHECK(game.world.monsters.size() == 0);
    CHECK(game.player().score == 0);
}

TEST_CASE("a shield must fall first, and a beaten phase turns its bullets into score") {
    Scenario game{fortress};
    game.run(40);
    CHECK_FALSE(sim::is_vulnerable(game.content, game.world.monsters[0]));
    game.run_until(EventType::phase_ended, holding({Button::fire}));
    CHECK(game.world.tick < 300);
    const auto paid = [](const sim::Event& event) {
        return event.type == EventType::bullet_cancelled && event.value > 0;
    };
    CHECK(std::ranges::count_if(game.events, paid) >= 12);
    CHECK(game.world.monsters[0].health > 900);
}

TEST_CASE("practice starts a boss in a later phase") {
    Scenario game{fortress, {.start_phase = 1, .power = 4, .lives = 9}};
    game.run(1);
    CHECK(game.world.monsters[0].phase == 1);
    CHECK(game.monsters("pod").size() == 1);
    CHECK(game.player().power == 4);
    CHECK(game.player().lives == 9);
}

TEST_CASE("a chaser turns toward the ship no faster than it may, and catches it") {
    Scenario game{
        {{"stages/test.toml", placed("faller", 100, 100, "move = { heading = 90, speed = 3, chase = 2 }")}}};
    game.run(1 + 10);
    CHECK(px(length(game.world.monsters.motion(0) - polar(Angle::degrees(110), 3))) < 0.01);
    game.run(30, holding({Button::right}));
    game.run_until(EventType::ship_hit);
    CHECK(game.ship() == Vec2{450, 600});
}

TEST_CASE("a guard takes no damage for its time, from the start of its own phase") {
    Scenario game{
        {{"stages/test.toml", placed("knight", 300, 100)},
         {"monsters/knight.toml", "phase = [{ seconds = 0.5, health = 99 }, { guard = 1, health = 99 }]"},
         {"ships/scout.toml", "bomb = { seconds = 9, beam_width = 100, beam_damage = 1 }"}}};
    game.run_until(EventType::phase_ended, holding({Button::bomb}));
    game.run(59);
    CHECK(game.world.monsters[0].health == 99);
    game.run(1);
    CHECK(game.world.monsters[0].health == 98);
}

TEST_CASE("a leaving monster stays until all its parts have left, except under the first rules") {
    const std::string hauler = GENERATE(
        "velocity = [0, 3]\npart = { monster = 'dot' }\nphase = { part = { monster = 'dot', offset = [0, "
        "-250] } }",
        "velocity = [0, 3]\npart = { monster = 'link', offset = [0, -30] }",
        "velocity = [-3, 0]\npart = { monster = 'plank' }");
    const bool old = GENERATE(false, true);
    Scenario game{{{"stages/test.toml", placed("hauler", 50, 400)},
                   {"monsters/hauler.toml", hauler},
                   {"monsters/dot.toml", "size = 10"},
                   {"monsters/plank.toml", "size = [400, 10]"},
                   {"monsters/link.toml", "size = 10\npart = { monster = 'dot', offset = [0, -200] }"}},
                  {.rules_version = old ? sim::first_rules_version : sim::newest_rules_version}};
    game.run(200);
    CHECK(game.world.monsters.size() == 0);
    // A part that goes while it is on the field is seen to blow up.
    CHECK(game.count(EventType::monster_killed) == (old ? 1 : 0));
}
