#include <starwake/sim/capacity.hpp>
#include <starwake/sim/validate.hpp>

#include "logic_run.hpp"

namespace starwake::test {
namespace {

using sim::Button;
using sim::EventType;

std::string logic_faults(const ModFiles& mod) {
    std::vector<NamedBytes> all = unbundle(read_file(source_folder() / "tests/support/test_game.txt"));
    for (const auto& [name, bytes] : mod) all.push_back({name, bytes});
    load::Diagnostics diagnostics;
    load::Loader{app::decode_image_rows}.check(load::Files::from_memory(std::move(all), "test", diagnostics),
                                               diagnostics);
    return diagnostics.text();
}

double worked_out(const std::string& expression) {
    LogicRun run{{{"stages/test.toml",
                   "variables = { a = 2, b = 0.5, result = -1, lives = 77 }\n"
                   "trigger = { at = 0, set = { result = '" +
                       expression + "' } }"}}};
    run.run(1);
    return run.variable("result");
}

}  // namespace

TEST_CASE("Comparisons and connectives give 1 or 0, and a variable wins over a fact") {
    const auto [expression, value] = GENERATE(table<std::string, double>({
        {"$a <= 2", 1},
        {"$a <= 1.9", 0},
        {"$a >= 2", 1},
        {"$a >= 2.1", 0},
        {"$a == 2", 1},
        {"$a != 2", 0},
        {"$b != 2", 1},
        {"-$b * 0 == 0", 1},
        {"$a and $b", 0},
        {"$a or $b", 1},
        {"not $b", 1},
        {"not not $a", 1},
        {"not $a == 3", 1},
        {"$a or $b and $b", 1},
        {"($a or $b) and $b", 0},
        {"$lives", 77},
        {"$distance", 250},
        {"$angle", 180},
        {"$ship_y - $y", 250},
        {"$bombs + $players + $difficulty", 5},
    }));
    CAPTURE(expression);
    CHECK(worked_out(expression) == value);
}

TEST_CASE("Every fact that has a name has a source") {
    const std::string source = read_file(source_folder() / "src/sim/logic/facts.cpp");
    const std::string page = read_file(source_folder() / "docs/logic.md");
    for (const pattern::Fact& fact : pattern::facts) {
        const std::string name{fact.name};
        CAPTURE(name);
        CHECK((pattern::fact_of_place(pattern::name_key(name), {}) ||
               source.find('"' + name + '"') != std::string::npos));
        CHECK(page.find("`$" + name + '`') != std::string::npos);
    }
}

TEST_CASE("A condition fires each time that it turns true, up to its times") {
    LogicRun run{{{"stages/test.toml", R"(variables = { all = 0, two = 0, hard = 0 }
        trigger = [{ when = '$time % 1 >= 0.5', add = { all = 1 } },
                   { when = '$time % 1 >= 0.5', times = 2, add = { two = 1 } },
                   { every = 1, difficulties = 'hard', add = { hard = 1 } }])"}}};
    run.run(300);
    CHECK(run.variable("all") == 5);
    CHECK(run.variable("two") == 2);
    CHECK(run.variable("hard") == 0);
}

TEST_CASE("A timed trigger fires beside one that pauses, and not for a time that a practice start skips") {
    const ModFiles mod{{"stages/test.toml", R"(variables = { n = 0 }
        trigger = [{ at = 1, say = { text = 'Hello', seconds = 1 } }, { at = 1, add = { n = 1 } }, { at = 3, add = { n = 10 } }])"}};
    LogicRun whole{mod};
    whole.run(400);
    CHECK(whole.variable("n") == 11);
    LogicRun late{mod, {.start_clock = 120}};
    late.run(400);
    CHECK(late.variable("n") == 10);
}

TEST_CASE("Each monster keeps its own variables while others come and go") {
    LogicRun run{{{"monsters/fuse.toml", R"(variables = { left = 0 }
        trigger = [{ on = 'started', set = { left = '$x / 10' } }, { every = 0.01, add = { left = -1 } },
                   { when = '$left <= 0', destroy = true }, { on = 'killed', add = { wrong = '$age * 60 - $x / 10', gone = 1 } }])"},
                  {"stages/test.toml", "variables = { wrong = 0, gone = 0 }" + placed("fuse", 300, 50) +
                                           placed("fuse", 100, 50) + placed("fuse", 500, 50) +
                                           placed("fuse", 200, 50)}}};
    run.run(60);
    CHECK(run.variable("gone") == 4);
    CHECK(run.variable("wrong") == Approx(0).margin(1e-9));
    CHECK(run.world.logic.minds.size() == 1);
}

TEST_CASE("A monster hears of another kind's death, and a stage commands every monster of a kind") {
    LogicRun run{
        {{"monsters/heir.toml", "trigger = { on = 'killed', monster = 'warlord', add = { heard = '$x' } }"},
         {"stages/test.toml",
          "variables = { heard = 0 }\ntrigger = { at = 1, target = 'warlord', destroy = true }" +
              placed("heir", 40, 50) + placed("heir", 500, 50) +
              placed("warlord", 300, 100, "hold = false")}}};
    run.run(60);
    CHECK(run.variable("heard") == 540);
    CHECK(run.world.monsters.size() == 2);
}

TEST_CASE("Going back to the same phase doubles neither its guns nor its parts") {
    LogicRun run{{{"monsters/loop.toml", R"(role = 'boss'
        [[phase]]
        pattern = 'shells'
        part = { monster = 'turret', offset = [60, 0] }
        trigger = [{ at = 1, phase = 1 }, { when = '$age > 2.5', phase = 1 }, { when = '$age > 2.5', phase = 1 }])"},
                  {"stages/test.toml", placed("loop", 300, 100)}}};
    run.run(200);
    CHECK(run.count(EventType::phase_started) == 5);
    CHECK(run.world.guns.size() == 2);
    CHECK(run.world.monsters.size() == 2);
}

TEST_CASE("Triggers that set each other off without end are stopped and reported") {
    LogicRun run{{{"monsters/loop.toml", "trigger = { on = 'phase_begun', phase = 1 }"},
                  {"stages/test.toml", placed("loop", 300, 100)}}};
    run.run(3);
    CHECK(run.count(EventType::logic_stopped) == 1);
    CHECK(sim::overflows(run.world).size() == 1);
    CHECK(run.world.logic.happenings.empty());
}

TEST_CASE("Any result of an expression can be acted on") {
    const std::string wild =
        GENERATE("'1e300 * $rank'", "'-1e300 * $rank'", "'$rand * 1e9 - 5e8'", "'0 / ($rank - $rank)'");
    std::string actions = "every = 0.1, spawn = 'faller', fire = 'shells', drop = 'power', paint = 'rock'";
    for (const char* key : {"x", "y", "score", "phase", "scroll_speed", "dig", "build", "radius"})
        actions += std::string{", "} + key + " = " + wild;
    LogicRun run{{{"monsters/wild.toml", "role = 'scenery'\ntrigger = { " + actions + " }"},
                  {"stages/test.toml", placed("wild", 300, 100)}},
                 {.players = 2}};
    for (int tick = 0; tick < 120; ++tick) {
        run.run(1, flailing(1, tick));
        sim::validate(run.world, run.content);
    }
    CHECK(run.count(EventType::trigger_fired) > 10);
}

TEST_CASE("What is placed on the map stays on its spot, whatever logic does to the scroll") {
    const int first_speed = GENERATE(0, 60);
    LogicRun run{{{"stages/test.png", wall_image({{0, 0, 10, 10}}, 1000)},
                  {"stages/test.toml", "scroll_speed = " + std::to_string(first_speed) + R"(
        trigger = { at = 1, scroll_speed = 333 }
        scroll = { at = 4, speed = 0 }
        wave = { monster = 'slab', map = [100, 500] })"}}};
    run.run(1200);
    CHECK(run.world.stage.scrolled == 0);
    REQUIRE(run.monsters("slab").size() == 1);
    CHECK(run.world.monsters.position(run.monsters("slab")[0]).y.wide() ==
          run.world.stage.scroll - Fixed{500}.wide());
}

TEST_CASE("Triggers build and dig soft rock, and hear of what is dug and uncovered") {
    LogicRun run{
        {{"monsters/seed.toml", "buried = true\ntrigger = { on = 'uncovered', add = { found = 1 } }"},
         {"stages/test.toml", R"(variables = { found = 0, dug_at = 0 }
        trigger = [{ at = 0, build = 60 }, { at = 1, dig = 30 }, { on = 'rock_dug', set = { dug_at = '$y' } }]
        wave = { at = 0.5, monster = 'seed', y = 350 })"}}};
    run.run(59);
    CHECK(run.is_rock({300, 350}));
    CHECK(run.variable("found") == 0);
    run.run(2);
    CHECK_FALSE(run.is_rock({300, 350}));
    CHECK(run.variable("found") == 1);
    CHECK(run.variable("dug_at") == 350);
}

TEST_CASE("A run that a trigger has lost cannot be continued") {
    LogicRun run{{{"stages/test.toml", "trigger = { at = 1, end = 'lost' }"}}};
    run.run(100, holding({Button::start}));
    CHECK(run.world.outcome == sim::Outcome::game_over);
    CHECK(run.world.tick == 60);
}

TEST_CASE("A detour leads back to the run's list, and a replay carries its walls") {
    LogicRun run{{{"stages/test.toml", "seconds = 1" + placed("guide", 50, 50)},
                  {"monsters/guide.toml", "trigger = { on = 'started', next_stage = 'detour' }"},
                  {"stages/detour.toml", "seconds = 1"},
                  {"stages/detour.png", wall_image({{0, 0, 10, 10}})},
                  {"stages/next.toml", "seconds = 1"}}};
    std::vector<std::string> played;
    for (int i = 0; i < 3; ++i) {
        run.run_until(EventType::stage_cleared);
        played.push_back(run.stage_id());
    }
    CHECK(played == std::vector<std::string>{"test", "detour", "next"});
    CHECK(run.world.outcome == sim::Outcome::cleared);

    load::Diagnostics diagnostics;
    const auto files =
        load::Files::from_memory(run.loaded.files_for_run(run.world.setup.stages, {}), "replay", diagnostics);
    const auto part =
        load::Loader{app::decode_image_rows}.load_part(files, {{"test", "next"}, 10}, diagnostics);
    REQUIRE(diagnostics.text().empty());
    CHECK(part->content->stages[part->content->stages.find("detour")].walls != nullptr);
}

TEST_CASE("Faults in logic are reported with their file and line") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"variables = { kills = 0 }\ntrigger = { when = '$kils' }",
         "test.toml:2: there is no variable \"kils\""},
        {"trigger = { at = 1, set = { score = 1 } }", "a fact cannot be changed"},
        {"trigger = { spawn = 'faller' }", "never fires"},
        {"trigger = { at = 1, destroy = true }", "needs a \"target\""},
        {"trigger = { at = 1, paint = 'rock' }", "either a \"radius\" or a \"size\""},
        {"trigger = { when = '1 = 1' }", "expected an operator"},
        {"variables = { costarring = 0, liquid = 0 }", "the same hash"},
        {"wave = { monster = 'counter' }", "counter.toml:1: there is no variable \"kills\""},
    }));
    CHECK_THAT(logic_faults({{"stages/test.toml", text},
                             {"monsters/counter.toml", "trigger = { on = 'killed', add = { kills = 1 } }"}}),
               Catch::Contains(message));
}

TEST_CASE("A wall that logic can open is no dead end") {
    ModFiles mod{{"stages/test.toml", "scroll_speed = 60\n"},
                 {"stages/test.png", wall_image({{0, -100, 600, -50}}, 700)}};
    CHECK_THAT(logic_faults(mod), Catch::Contains("no route"));
    mod["stages/test.toml"] += "trigger = { at = 5, paint = 'free', radius = 200 }";
    CHECK(logic_faults(mod).empty());
}

}  // namespace starwake::test
