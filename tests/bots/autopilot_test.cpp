#include <starwake/bots/autopilot.hpp>
#include <starwake/sim/step.hpp>

#include "test_stage.hpp"

namespace starwake::bots {
namespace {

using Lines = std::vector<std::string>;

TEST_CASE("the autopilot weaves through dense and aimed fire") {
    TestStage test;
    test.setup.players = GENERATE(1, 2);
    test.add_gun({150, 100}, "form='ring'\ncount=40\nspeed=2\nevery=20\nangle='$rand*360'\nthen={curve=0.4}");
    test.add_gun({450, 100}, "form='spiral'\ncount=7\nspeed=2.5\nmirror=true\nevery=6");
    test.add_gun({300, 60}, "count=3\nspeed=6\nevery=9\njitter=2");
    const BotRun run = test.played_by(Autopilot{test.content});
    CHECK(run.end.outcome == sim::Outcome::cleared);
    CHECK(run.hits.empty());
    CHECK(run.end.peak_bullets > 700);
    CHECK(run.end.players[0].bombs_used == 0);
}

TEST_CASE("the autopilot dodges lasers and homing bullets, in a fast ship or a slow one") {
    TestStage test;
    test.content.ships.all[0].speed = GENERATE(3, 5, 9);
    const BulletId laser = test.content.bullets.add({.id = "laser", .size = {14, 12}, .form = Laser{}});
    for (const int x : {60, 300, 540}) {
        test.add_monster({x, 80}, Role::obstacle).guns = {
            {.bullet = laser, .delay = x / 10, .sweep = Angle::degrees(1)}};
    }
    test.add_gun({200, 100}, "form='fan'\ngap=30\nevery=45\nthen={home=2, over=120}");
    CHECK(check_stage(test.content, test.setup) == Lines{});
}

TEST_CASE("the autopilot keeps out of a long dead end, and turns back where the way does") {
    TestStage test;
    test.stage().ticks = 2400;
    test.add_walls(1, {{480, 500, 400, 1300},
                       {0, 500, 1280, 1300},
                       {100, 600, 2000, 2020},
                       {100, 120, 1850, 2000},
                       {0, 300, 1720, 1740},
                       {280, 300, 1740, 1900}});
    CHECK(check_stage(test.content, test.setup) == Lines{});
}

TEST_CASE("the autopilot hunts and collects") {
    TestStage test;
    test.add_monster({70, 200}, Role::normal).drops = {test.content.pickups.add({.id = "power", .power = 1})};
    test.add_monster({520, 100}, Role::normal);
    const sim::Player player = test.played_by(Autopilot{test.content}).end.players[0];
    CHECK(player.tally.kills == 2);
    CHECK(player.power == 2);
}

TEST_CASE("the autopilot gets at a monster that holds the clock, behind cover or low in the field") {
    TestStage test;
    test.add_monster({150, GENERATE(100, 580)}, Role::normal);
    test.stage().arrivals[0].hold = true;
    test.add_monster({150, 400}, Role::obstacle);
    test.stage().ticks = 60;
    CHECK(check_stage(test.content, test.setup) == Lines{});
}

TEST_CASE("the autopilot still dodges in a crowd that is too large to map") {
    TestStage test;
    test.stage().ticks = 500;
    test.stage().max_bullets = 20'000;
    test.add_gun({300, 20}, "form='line'\ncount=9000\nwidth=500\nspeed=0\nrepeat=1\npause=9999");
    test.add_gun({300, 100}, "speed=5\nevery=80");
    const BotRun run = test.played_by(Autopilot{test.content});
    CHECK(run.end.peak_bullets > 9000);
    CHECK(run.hits.empty());
}

TEST_CASE("the autopilot flies on into the next stage") {
    TestStage test;
    test.stage().ticks = 500;
    test.stage().start = {60, 200};
    test.add_gun({300, 100}, "form='ring'\ncount=30\nspeed=5\nevery=15\nspin=5");
    test.setup.stages.push_back(test.setup.stages[0]);
    const BotRun run = test.played_by(Autopilot{test.content});
    CHECK(run.end.outcome == sim::Outcome::cleared);
    CHECK(run.hits.empty());
}

TEST_CASE("a check of a stage names what cannot be escaped") {
    TestStage test;
    test.stage().ticks = 420;
    SECTION("a wall") {
        test.add_walls(2, {{0, 600, 800, 810}});
        CHECK(check_stage(test.content, test.setup)
                  .at(0)
                  .starts_with("the autopilot was trapped by a wall at ("));
    }
    SECTION("a monster that launches itself") {
        test.add_monster({50, 50}, Role::scenery)
            .guns.assign(8, {.launch = MonsterId{0}, .delay = 0, .every = ByDifficulty<Ticks>{1}});
        const Lines faults = check_stage(test.content, test.setup);
        REQUIRE(faults.size() == 1);
        CHECK(faults[0].find("monsters never appeared, because the limit of 65536") != std::string::npos);
    }
    SECTION("a curtain with no gap") {
        test.add_gun({300, 0}, "form='line'\ncount=150\nwidth=600\nrepeat=1\npause=9999");
        const Lines faults = check_stage(test.content, test.setup);
        REQUIRE(faults.size() == 1);
        CHECK(faults[0].starts_with("the autopilot was hit by the bullet \"orb\" at ("));
    }
}

TEST_CASE("the autopilot plans afresh when its inputs were not the ones used") {
    TestStage test;
    test.add_gun({300, 100}, "form='fan'\ncount=9\nevery=12");
    Autopilot autopilot{test.content};
    const BotRun run = fly(
        test.content, test.setup,
        [&](const sim::World& world) {
            const sim::Inputs planned = autopilot.next(world);
            return world.tick < 40 ? sim::Inputs{sim::Input{}.hold(sim::Button::left)} : planned;
        },
        600);
    CHECK(run.hits.empty());
}

}  // namespace
}  // namespace starwake::bots
