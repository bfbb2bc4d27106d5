#include <starwake/sim/validate.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

TEST_CASE("a world stays valid through waves, bosses, deaths and bombs") {
    Scenario game{{}, {.players = 2, .lives = 900}, GENERATE("melee", "classic", "stage5")};
    for (int tick = 0; tick < 4000; ++tick) {
        sim::step(game.world, game.content, flailing(2, tick), game.workspace);
        sim::validate(game.world, game.content);
    }
    CHECK(game.player().deaths > 0);
}

TEST_CASE("validate() names each invariant that is broken") {
    Scenario game{{{"stages/test.toml", placed("warlord", 300, 100)}}};
    game.run(1);
    sim::World& valid = game.world;
    const sim::Slot boss = game.monsters("warlord").at(0), part = game.monsters("turret").at(0);
    valid.monsters[part].mount.shields = true;
    valid.monsters[boss].shields = 1;
    const sim::Key bullet =
        sim::spawn_bullet(valid, game.content, {50, 50}, {0, 1}, {.kind = game.content.bullets.find("orb")});
    valid.scripts.push_back({bullet, game.content.patterns.find("shells")});
    valid.accelerations.push_back({bullet});
    REQUIRE_NOTHROW(sim::validate(valid, game.content));

    const auto check = [&](const std::string& fault, const std::function<void(sim::World&)>& damage) {
        sim::World world = valid;
        damage(world);
        CHECK_THROWS_WITH(sim::validate(world, game.content), Catch::Contains(fault));
    };
    check("bullets: the arrays differ",
          [](sim::World& world) { world.bullets.columns().motions.pop_back(); });
    check("shots: the last block is empty",
          [](sim::World& world) { world.shots.remove(world.shots.spawn({}, {}, {}).slot); });
    check("bullets: the living bits do not add up",
          [](sim::World& world) { world.bullets.columns().living[0] |= 2U; });
    check("bullets: a living bit disagrees",
          [](sim::World& world) { world.bullets.columns().living[0] = 2; });
    check("ships: a free slot has a motion", [](sim::World& world) { world.ships.set_motion(9, {1, 0}); });
    check("bullets: a motion exceeds the fastest",
          [](sim::World& world) { world.bullets.columns().fastest = {}; });
    check("does not own their ship", [](sim::World& world) { world.ships[0].player = 1; });
    check("lives or bombs are negative", [](sim::World& world) { world.players[0].bombs = -1; });
    check("a ship has no player", [](sim::World& world) { world.ships.spawn({}, {}, {}); });
    check("a part's parent is dead", [&](sim::World& world) { world.monsters.remove(boss); });
    check("not one deeper", [&](sim::World& world) { world.monsters[part].mount.depth = 2; });
    check("outlived its parent's phase", [&](sim::World& world) { world.monsters[part].mount.phase = 1; });
    check("has no health", [&](sim::World& world) { world.monsters[boss].health = 0; });
    check("a phase does not exist", [&](sim::World& world) { world.monsters[boss].phase = 2; });
    check("a shield count disagrees",
          [&](sim::World& world) { std::swap(world.monsters[boss].shields, world.monsters[part].shields); });
    check("count of holders", [](sim::World& world) { ++world.stage.holders; });
    check("guns: an owner is dead", [](sim::World& world) { world.guns.at(0).owner = {}; });
    check("not one of its owner's present phase", [](sim::World& world) { world.guns.at(0).index = 9; });
    check("outside culling's bounds", [](sim::World& world) { world.bullet_bounds.max_reach = 0; });
    check("outside culling's bounds", [](sim::World& world) { world.bullet_bounds.min_half_size = 99; });
    check("scripts: a key never named", [](sim::World& world) { world.scripts[0].bullet.generation += 1; });
    check("outside its program", [](sim::World& world) { world.scripts[0].script.coroutine.next = 9999; });
    check("accelerations: a key never named", [](sim::World& world) { world.accelerations[0].bullet = {}; });
}
