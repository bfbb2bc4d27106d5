#include <starwake/sim/capacity.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

/// The germs fill their share of the pool within twelve ticks.
ModFiles plague(const std::string& waves) {
    return {{"stages/test.toml", "seconds = 0.3" + placed("germ", 50, 50) + waves},
            {"monsters/germ.toml",
             "gun = { launch = 'germ', delay = 0, every = 0.017, times = 11, both_sides = true }"},
            {"monsters/herald.toml", "gun = { launch = 'king', delay = 0.25, times = 1 }"},
            {"monsters/king.toml", R"(
role = 'boss'
phase = [{ seconds = 0.05 }, { part = { monster = 'gunner', ring = 4 } }]
part = { monster = 'slab' })"},
            {"monsters/barge.toml", "part = { monster = 'slab', ring = 3 }"}};
}

bool reports_only(const Scenario& game, std::string_view words) {
    const std::vector<std::string> sentences = sim::overflows(game.world);
    return sentences.size() == 1 && sentences[0].find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("monsters that breed leave room for a stage's waves, with their parts") {
    const ModFiles mod = plague(
        "[[wave]]\nat = 0.25\nmonster = 'king'\ny = 100\nhold = true\n[[wave]]\nat = 0.25\nmonster = "
        "'barge'\nevery = 9");
    SECTION("so the boss comes, and holds the stage") {
        Scenario game{mod};
        game.run(22);
        CHECK(game.monsters("germ").size() == sim::pool_limit);
        CHECK(game.monsters("king").size() == 1);
        CHECK(game.monsters("slab").size() == 1 + 3);
        CHECK(game.monsters("gunner").size() == 4);
        CHECK(game.world.outcome == sim::Outcome::running);
        CHECK(reports_only(game, "monsters never appeared"));
    }
    SECTION("except under the first rules") {
        Scenario game{mod, {.rules_version = sim::first_rules_version}};
        game.run(22);
        CHECK(game.monsters("king").empty());
        CHECK(game.world.outcome == sim::Outcome::cleared);
    }
}

TEST_CASE("monsters that breed leave room for a boss that another monster brings") {
    Scenario game{plague(placed("herald", 300, 100))};
    game.run(17);
    CHECK(game.world.monsters.refused() > 0);
    CHECK(game.monsters("king").size() == 1);
    CHECK(game.monsters("slab").size() == 1);
}

TEST_CASE("waves that find no room wait, and all come before the stage is cleared") {
    Scenario game{{{"stages/test.toml", "seconds = 0.017" + placed("hulk", 50, 50, "count = 600\ngap = 0")},
                   {"monsters/hulk.toml", "seconds = 0.05\npart = { monster = 'dot', ring = 511 }"},
                   {"monsters/dot.toml", "role = 'scenery'"}}};
    game.run(3);
    CHECK(game.world.monsters.size() == sim::wave_room);
    CHECK(game.world.stage.clock == 1);
    game.run_until(EventType::stage_cleared);
    CHECK(game.world.monsters.spawned() == 600 * 512);
    CHECK(reports_only(game, "the waves had to wait"));
}

TEST_CASE("every pool that turns something away is reported") {
    Scenario game{{{"stages/test.toml", "max_bullets = 1" + placed("piggy", 300, 100)},
                   {"monsters/piggy.toml", "drops = ['power', 'power']"}}};
    game.run(1);
    CHECK(sim::overflows(game.world).empty());
    SECTION("shots") {
        game.world.shots.reset(1);
        game.run(1, holding({Button::fire}));
        CHECK(reports_only(game, "1 of the shots"));
    }
    SECTION("pickups") {
        game.world.pickups.reset(1);
        game.run_until(EventType::monster_killed, holding({Button::fire}));
        CHECK(reports_only(game, "1 of the pickups"));
    }
    SECTION("bullets") {
        Scenario flood{{{"stages/test.toml", "max_bullets = 399" + placed("spring", 300, 100)}}};
        flood.run_until(EventType::bullets_fired);
        CHECK(reports_only(flood, "1 of the bullets"));
    }
}
