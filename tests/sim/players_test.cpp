#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

const ModFiles under_fire{{"stages/test.toml", "power = 3" + placed("gunner", 300, 100)}};

}  // namespace

TEST_CASE("a death costs a life and a level of power, clears bullets and gives three seconds of safety") {
    Scenario game{under_fire};
    game.run_until(EventType::ship_hit);
    CHECK(game.world.ships[0].state == sim::ShipState::hit);
    game.run_until(EventType::ship_respawned);
    CHECK(game.player().lives == 2);
    CHECK(game.player().power == 2);
    const std::int64_t back = game.world.tick;
    game.run_until(EventType::ship_hit);
    CHECK(game.world.tick - back >= 180);
}

TEST_CASE("a bomb up to 8 ticks after a hit saves the ship") {
    const int late = GENERATE(1, 8, 9);
    Scenario game{under_fire};
    game.run_until(EventType::ship_hit);
    game.run(late - 1);
    game.run(20, holding({Button::bomb}));
    CHECK(game.player().deaths == (late <= 8 ? 0 : 1));
    CHECK(game.player().bombs_used == (late <= 8 ? 1 : 0));
}

TEST_CASE("the assists: a hit sets off a bomb, or passes through") {
    Scenario game{under_fire};
    const Button assist = GENERATE(Button::auto_bomb, Button::ghost);
    game.run_until(EventType::ship_hit, holding({assist}));
    game.run(30, holding({assist}));
    CHECK(game.player().deaths == 0);
    CHECK(game.player().bombs_used == (assist == Button::auto_bomb ? 1 : 0));
}

TEST_CASE("a held bomb button sets off one bomb, which clears bullets and hurts monsters") {
    Scenario game{under_fire};
    game.run_until(EventType::bullets_fired);
    game.run(400, holding({Button::bomb}));
    CHECK(game.player().bombs == 2);
    CHECK(game.count(EventType::bullet_cancelled) == 1);
    CHECK(game.count(EventType::monster_killed) == 1);
}

TEST_CASE("an ended run stands still until it is continued, which resets the score") {
    Scenario game{under_fire};
    game.world.players[0].score = 500;
    game.run_until(EventType::game_over);
    const std::int64_t end = game.world.tick;
    game.run(10, holding({Button::fire}));
    CHECK(game.world.tick == end);
    game.run(1, holding({Button::start}));
    CHECK(game.world.outcome == sim::Outcome::running);
    CHECK(game.player().score == 0);
    CHECK(game.player().lives == 3);
    CHECK(game.world.ships[0].state == sim::ShipState::flying);
}

TEST_CASE("a second player joins in mid-run with lives of their own, and the run ends when both are out") {
    Scenario game{under_fire};
    game.run_until(EventType::ship_respawned);
    game.run(1, holding({Button::start}, 1));
    CHECK(game.world.players[0].lives == 2);
    CHECK(game.world.players[1].lives == 3);
    const Vec2 first = game.ship();
    game.run(10, holding({Button::right}, 1));
    CHECK(game.ship() == first);
    CHECK(game.world.ships.motion(1) == Vec2{5, 0});
    game.run_until(EventType::game_over);
    CHECK(game.count(EventType::ship_destroyed) == 6);
}

TEST_CASE("kills build the chain to eight times, and it lapses after two seconds") {
    Scenario game{{{"stages/test.toml", placed("faller", 300, 100, "count = 50\ngap = 0.2")}}};
    game.run(620, holding({Button::fire}));
    REQUIRE(game.player().tally.kills == 50);
    CHECK(sim::multiplier(game.player(), game.content.rules) == 8);
    CHECK(game.player().score == 100 * (6 * (1 + 2 + 3 + 4 + 5 + 6 + 7) + 8 * 8));
    game.run(130);
    CHECK(game.player().chain == 0);
    CHECK(game.count(EventType::chain_lost) == 1);
}

TEST_CASE("a graze counts once for each bullet, and a skim only beside moving walls") {
    SECTION("graze") {
        Scenario game{{{"stages/test.toml", ""}}};
        sim::spawn_bullet(game.world, game.content, {315, 500}, {0, 2},
                          {{}, game.content.bullets.find("orb")});
        game.run(100);
        CHECK(game.player().tally.grazes == 1);
        CHECK(game.player().charge == game.content.rules.graze_charge);
    }
    SECTION("skim") {
        const int speed = GENERATE(0, 60);
        Scenario game{{{"stages/test.toml", "walls_repeat = true\nscroll_speed = " + std::to_string(speed)},
                       {"stages/test.png", wall_image({{0, 0, 280, 700}})}}};
        game.world.players[0].chain = 3;
        game.world.players[0].chain_ticks = 10;
        game.run(1000);
        CHECK(game.player().chain == (speed > 0 ? 3 : 0));
        CHECK(game.player().bombs == (speed > 0 ? 4 : 3));
    }
}

TEST_CASE("a pickup falls, drifts in and is taken") {
    Scenario game{{{"stages/test.toml", placed("faller", 300, 100, "drop = 'power'")}}};
    game.run_until(EventType::monster_killed, holding({Button::fire}));
    game.run(10, holding({Button::left}));
    game.run_until(EventType::pickup_taken);
    CHECK(game.player().power == 2);
}

TEST_CASE("a cleared stage pays its tally, and the next starts with what the player had") {
    Scenario game{{{"stages/test.toml", "seconds = 2\nbonus = 400000\npower = 2" + placed("slab", 100, 100)},
                   {"stages/next.toml", "seconds = 1\nstart = [100, 500]"}}};
    game.run(120);
    CHECK(game.count(EventType::stage_cleared) == 1);
    CHECK(game.world.outcome == sim::Outcome::running);
    CHECK(game.world.monsters.size() == 0);
    CHECK(game.player().score == 800'000);
    game.run_until(EventType::stage_started);
    CHECK(game.ship() == Vec2{100, 500});
    CHECK(game.player().power == 2);
    CHECK(game.player().lives == 4);
    game.run(59);
    CHECK(game.world.outcome == sim::Outcome::cleared);
}
