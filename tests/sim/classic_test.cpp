#include <set>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

TEST_CASE("the classic ship flies 3 px a tick between the rock and within the lower half") {
    Scenario game{{}, {.invulnerable = true}, "classic"};
    CHECK(game.ship() == Vec2{300, 600});
    game.run(1, holding({Button::left}));
    CHECK(game.ship() == Vec2{297, 600});
    game.run(200, holding({Button::left, Button::up}));
    CHECK(game.ship() == Vec2{75, 325});
    game.run(300, holding({Button::right, Button::down}));
    CHECK(game.ship() == Vec2{525, 625});
}

TEST_CASE("the classic ship fires every 30 ticks, however the button is worked") {
    Scenario game{{}, {}, "classic"};
    game.run(1, holding({Button::fire}));
    CHECK(game.world.shots.position(0) == Vec2{300, 570});
    for (int i = 0; i < 14; ++i) {
        game.run(1);
        game.run(1, holding({Button::fire}));
    }
    game.run(1, holding({Button::fire}));
    CHECK(game.count(EventType::shot_fired) == 1);
    game.run(1, holding({Button::fire, Button::bomb}));
    CHECK(game.count(EventType::shot_fired) == 2);
    CHECK(game.world.shots.position(0) == Vec2{300, 420});
    CHECK(game.player().bombs_used == 0);
}

namespace {

void check_classic_star(const Scenario& game, sim::Slot slot) {
    const sim::Monster& monster = game.world.monsters[slot];
    const std::string& id = game.content.monsters[monster.kind].id;
    const Box box = sim::monster_box(game.world, slot);
    const Vec2 motion = game.world.monsters.motion(slot);
    if (monster.age == 0) {
        if (id == "faller" || id == "weaver")
            REQUIRE((box.left() >= 70 && box.left() <= 490 && box.bottom() <= 0));
        if (id == "crosser") REQUIRE((box.top() >= 20 && box.top() <= 520 && box.right() <= 0));
        return;
    }
    if (id == "faller") REQUIRE(motion == Vec2{0, Fixed::ratio(5, 2)});
    if (id == "crosser") REQUIRE(motion == Vec2{5, 0});
    if (id != "weaver") return;
    REQUIRE(std::abs(px(motion.x)) == Approx(5.0 / 3).margin(1e-4));
    REQUIRE(motion.y == Fixed::ratio(5, 2));
    const Fixed left_before = box.left() - motion.x;
    if (monster.age == 1 || left_before < 70) REQUIRE(motion.x > 0);
    if (monster.age > 1 && left_before > 480) REQUIRE(motion.x < 0);
}

}  // namespace

TEST_CASE("all six classic monsters come within a minute, move as they should, and leave") {
    Scenario game{{}, {.seed = GENERATE(1U, 2U, 3U), .invulnerable = true}, "classic"};
    std::set<std::string> met;
    for (int tick = 0; tick < 3600; ++tick) {
        game.run(1);
        for (const sim::Slot slot : game.world.monsters.slots()) {
            met.insert(game.content.monsters[game.world.monsters[slot].kind].id);
            check_classic_star(game, slot);
            const Box box = sim::monster_box(game.world, slot);
            REQUIRE((box.top() < 720 && box.left() < 620));
        }
    }
    CHECK(met == std::set<std::string>{"crosser", "faller", "gunner", "slab", "turret", "weaver"});
    CHECK(sim::walls_of(game.world, game.content).at({49, 10}) == Wall::rock);
    CHECK(sim::walls_of(game.world, game.content).at({50, 10}) == Wall::none);
}

TEST_CASE("in classic each star is worth 100, and one hit ends the game") {
    Scenario game{{}, {}, "classic"};
    for (int tick = 0; tick < 36'000 && game.world.outcome == sim::Outcome::running; ++tick) {
        game.run(1, holding({Button::fire, (tick / 120) % 2 == 0 ? Button::left : Button::right}));
    }
    CHECK(game.world.outcome == sim::Outcome::game_over);
    CHECK(game.player().deaths == 1);
    CHECK_FALSE(sim::can_start(game.world, game.content, 0));
    std::int64_t paid = 0;
    for (const sim::Event& event : game.events) {
        if (event.type != EventType::monster_killed) continue;
        if (game.content.monsters.all[event.kind].phases[0].guns.empty()) CHECK(event.value == 100);
        paid += event.value;
    }
    CHECK(paid > 0);
    CHECK(game.player().score == paid);
}
