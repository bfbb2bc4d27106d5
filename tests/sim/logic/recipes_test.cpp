// These play the recipes of docs/logic.md, as they stand on the page.

#include "logic_run.hpp"
#include "support/manual.hpp"

namespace starwake::test {
namespace {

using sim::Button;
using sim::EventType;

LogicRun recipe(const std::string& stage, const sim::Setup& setup = {.invulnerable = true}) {
    ModFiles files;
    for (const ManualExample& example : manual_examples("logic.md")) files[example.file] += example.text;
    return LogicRun{files, setup, stage};
}

}  // namespace

TEST_CASE("Recipe: a wave comes only if the ship went left") {
    const bool goes_left = GENERATE(false, true);
    LogicRun run = recipe("ambush");
    run.run(301, goes_left ? holding({Button::left}) : sim::Inputs{});
    CHECK(run.variable("went_left") == (goes_left ? 1 : 0));
    CHECK(run.monsters("faller").size() == (goes_left ? 1 : 0));
    CHECK(run.count(EventType::trigger_fired) == (goes_left ? 1 : 0));
}

TEST_CASE("Recipe: a mine bursts near the ship, and pays if it is shot first") {
    LogicRun run = recipe("minefield");
    SECTION("left alone") {
        run.run_until(EventType::trigger_fired);
        CHECK(run.monsters("mine").empty());
        REQUIRE(run.world.bullets.size() == 12);
        CHECK(px(length(run.world.bullets.motion(0))) == Approx(2).margin(0.03));
        CHECK(run.player().score == 0);
    }
    SECTION("shot") {
        run.run_until(EventType::monster_killed, holding({Button::fire}));
        CHECK(run.player().score > 4000);
        run.run_until(EventType::pickup_taken);
        CHECK(run.monsters("mine").size() == 1);
    }
}

TEST_CASE("Recipe: a boss fires once it has lost a part, and changes phase at half health") {
    LogicRun run = recipe("throne");
    const auto rings = [&] {
        return std::ranges::count_if(run.events, [](const sim::Event& event) {
            return event.type == EventType::bullets_fired && event.value == 12;
        });
    };
    run.run(400);
    CHECK(rings() == 0);
    run.run(18, holding({Button::left}));
    run.run_until(EventType::monster_killed, holding({Button::fire}));
    run.run(2);
    CHECK(rings() == 1);

    run.only("regent").health = 100;
    run.run(1);
    CHECK(run.only("regent").phase == 0);
    run.only("regent").health = 99;
    run.run(1);
    CHECK(run.only("regent").phase == 1);
    CHECK(run.only("regent").path_state.path == run.content.paths.find("regent_sway"));
    CHECK(sim::present_music(run.world, run.content) == "final_boss");
    CHECK(sim::triggered_background(run.world, run.content)->colour == Rgb{0x20, 0x06, 0x10});
    run.run(240);
    CHECK(run.monsters("mine").size() == 2);
}

TEST_CASE("Recipe: a lock holds the scroll until its gunner is shot") {
    LogicRun run = recipe("lock");
    run.run(200);
    CHECK(run.world.stage.clock == 60);
    CHECK(run.is_rock({300, 40}));
    CHECK(sim::present_notice(run.world, run.content)->text.starts_with("Shoot the gunner"));
    run.run_until(EventType::monster_killed, holding({Button::fire}));
    CHECK_FALSE(run.is_rock({300, 40}));
    CHECK(run.is_rock({100, 40}));
    run.run(60);
    CHECK(run.world.stage.scrolled == 3);
}

TEST_CASE("Recipe: chatter goes on over the fight, and a dialogue holds it up") {
    LogicRun run = recipe("parley");
    const auto speaker = [&] {
        const SpokenLine* line = sim::present_line(run.world, run.content);
        return line != nullptr ? line->speaker : "";
    };
    run.run(100, holding({Button::fire}));
    CHECK(speaker() == "Control");
    CHECK(run.world.stage.clock == 100);
    run.run(200, holding({Button::fire}));
    CHECK(speaker() == "The Regent");
    CHECK(run.only("regent").phase_ticks == 1);
    CHECK(run.only("regent").health == 200);
    CHECK(run.count(EventType::bullets_fired) == 0);
    run.run(1);
    SECTION("fire goes on") {
        run.run(5, holding({Button::fire}));
        CHECK(speaker() == "Kestrel");
        run.run(240);
    }
    SECTION("bomb skips, and is not spent") {
        run.run(30, holding({Button::bomb}));
        CHECK(run.player().bombs_used == 0);
    }
    CHECK(speaker().empty());
    CHECK(run.only("regent").phase_ticks > 1);
}

TEST_CASE("Recipe: the ship is launched, and flies out before the stage is cleared") {
    LogicRun run = recipe("sortie");
    run.run(1);
    CHECK(run.ship() == Vec2{300, 780});
    SECTION("left alone") {
        run.run(95);
        CHECK(run.ship() == Vec2{300, 600});
    }
    SECTION("cut short") {
        run.run(45, holding({Button::left}));
        CHECK(run.ship().x < 300);
        CHECK(run.ship().y > 660);
    }
    run.run_until(EventType::stage_cleared);
    CHECK(run.ship() == Vec2{300, -100});
    CHECK(run.world.outcome == sim::Outcome::cleared);
}

TEST_CASE("Recipe: a side road ends the stage early, with a medal") {
    const bool goes_left = GENERATE(false, true);
    LogicRun run = recipe("fork");
    CHECK(run.player().lives == 5);
    run.run_until(EventType::stage_cleared, goes_left ? holding({Button::left}) : sim::Inputs{});
    CHECK((run.world.tick < 60) == goes_left);
    CHECK(run.world.run_logic.medals.at(0).won == std::array{true, goes_left, false});
    run.run_until(EventType::stage_started);
    CHECK(run.stage_id() == (goes_left ? "minefield" : "sortie"));
    CHECK(run.variable("detours") == (goes_left ? 1 : 0));
}

}  // namespace starwake::test
