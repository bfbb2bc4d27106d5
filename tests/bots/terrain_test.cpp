#include <starwake/bots/autopilot.hpp>
#include <starwake/bots/bot_run.hpp>
#include <starwake/bots/novice.hpp>
#include <starwake/sim/logic.hpp>

#include "support/scenario.hpp"

namespace starwake::bots {
namespace {

using test::ModFiles;
using test::placed;

const std::string drill = "weapon = { shot = 'drill' }";
const std::string scrolling = "scroll_speed = 90\nseconds = 20\n";

/// The ship `miner` has one gun, whose holes are narrower than its hull.
ModFiles mine(const std::string& stage, std::initializer_list<test::Patch> patches = {},
              const std::string& weapon = drill) {
    return {{"stages/test.toml", "ship = 'miner'\nsoft_rock = true\nlives = 9\n" + stage},
            {"stages/test.png", test::wall_image(patches, 2000)},
            {"ships/miner.toml", "size = 30\n" + weapon},
            {"bullets/drill.toml", "size = 6\nspeed = 16\ndig = 12"}};
}

void add_carrier(ModFiles& mod, const std::string& id, const std::string& keys, const std::string& image) {
    mod["monsters/" + id + ".toml"] = "walls = '" + id + ".png'\n" + keys;
    mod["monsters/" + id + ".png"] = image;
}

template <class Bot, class... Options>
BotRun flown_by(const test::Scenario& game, Options... options) {
    Bot bot{game.content, options...};
    return fly(
        game.content, game.world.setup, [&](const sim::World& world) { return bot.next(world); }, 4000);
}

sim::World cleared_untouched(const test::Scenario& game, Keep keep = Keep::neither) {
    const BotRun run = flown_by<Autopilot>(game, Tactics{.keep = keep});
    for (const HitReport& hit : run.hits) FAIL(describe(hit));
    INFO(describe_hold(run.end, game.content));
    REQUIRE(run.end.outcome == sim::Outcome::cleared);
    return run.end;
}

std::size_t hits_of_novices(const test::Scenario& game) {
    std::size_t hits = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) hits += flown_by<Novice>(game, seed).hits.size();
    return hits;
}

ModFiles plugged(const std::string& weapon) {
    return mine(scrolling,
                {{0, -300, 600, -150}, {420, -300, 520, -150, Wall::soft}, {0, -900, 600, -800, Wall::soft}},
                weapon);
}

TEST_CASE("the autopilot digs through plugs, with any kind of weapon") {
    const std::string weapon = GENERATE(
        as<std::string>{}, "weapon = { shot = 'drill' }",
        "weapon = { shot = 'drill', offset = [12, -10], both_sides = true }",
        "weapon = [{ shot = 'slug', when = 'unfocused' }, { beam = { dig = 10 }, when = 'focused' }]");
    CAPTURE(weapon);
    CHECK(cleared_untouched(test::Scenario{plugged(weapon)}).players[0].tally.dug > 30 * 250);
}

TEST_CASE("a check names the soft rock that a ship cannot dig") {
    const test::Scenario game{mine(scrolling, {{0, -100, 600, 0, Wall::soft}}, "weapon = { shot = 'slug' }")};
    CHECK(check_stage(game.content, game.world.setup)
              .at(0)
              .starts_with("the autopilot was trapped by soft rock at ("));
}

TEST_CASE("the autopilot takes the open way at a fork, unless it is to keep to the plugged side") {
    const test::Scenario game{mine(scrolling +
                                       "variables = { way = 0 }\n"
                                       "[[trigger]]\nat = 12\nplace = [0, 0, 300, 700]\nset = { way = 1 }",
                                   {{260, -900, 340, -100}, {0, -300, 260, -200, Wall::soft}})};
    const auto way_taken = [&](Keep keep) {
        return sim::variable_of(cleared_untouched(game, keep), game.content, "way").value().whole();
    };
    CHECK(way_taken(Keep::neither) == 0);
    CHECK(way_taken(Keep::left) == 1);
    CHECK(way_taken(Keep::right) == 0);
}

TEST_CASE("the autopilot digs through rock that is built ahead of it") {
    const test::Scenario game{
        mine(scrolling + "[[trigger]]\nevery = 4\npaint = 'soft'\nx = 300\ny = 100\nsize = [600, 50]")};
    CHECK(cleared_untouched(game).players[0].tally.dug > 3 * 30 * 50);
}

TEST_CASE("the autopilot passes crushers") {
    ModFiles mod = mine(scrolling + placed("jaw", 0, -50, "both_sides = true\nevery = 4"));
    add_carrier(mod, "jaw",
                "role = 'scenery'\nrides_scroll = true\nmove = { sway = [150, 0], sway_seconds = 2.5 }",
                test::block_image(300, 100));
    cleared_untouched(test::Scenario{mod});
}

TEST_CASE("the autopilot shoots the key of a gate before anything else") {
    ModFiles mod =
        mine(scrolling + placed("gate", 300, -10) + placed("key", 60, 40) + placed("dummy", 400, 200) +
             "[[trigger]]\non = 'killed'\nmonster = 'key'\ntarget = 'gate'\ndestroy = true");
    add_carrier(mod, "gate", "role = 'scenery'\nrides_scroll = true", test::block_image(600, 20));
    mod["monsters/key.toml"] = "health = 50\nrides_scroll = true\nground = true";
    mod["monsters/dummy.toml"] = "health = 9999";
    cleared_untouched(test::Scenario{mod});
}

TEST_CASE("the autopilot digs toward a boss behind soft armour and cover") {
    ModFiles mod = mine("seconds = 1" + placed("hulk", 150, 120, "hold = true"),
                        {{0, 300, 600, 360, Wall::soft}, {140, 330, 160, 340}});
    add_carrier(mod, "hulk", "role = 'boss'\nsize = 80\nhealth = 60",
                test::block_image(160, 160, Wall::soft));
    CHECK(cleared_untouched(test::Scenario{mod}).tick < 900);
}

TEST_CASE("the autopilot flies over ground targets, and digs out a buried one that holds the clock") {
    ModFiles mod = mine("seconds = 12" + placed("strip", 300, -20) + placed("mole", 100, 200, "hold = true"),
                        {{40, 150, 160, 250, Wall::soft}});
    mod["monsters/strip.toml"] = "role = 'obstacle'\nground = true\nsize = [600, 40]\nvelocity = [0, 2]";
    mod["monsters/mole.toml"] = "buried = true\nhealth = 5";
    CHECK(cleared_untouched(test::Scenario{mod}).players[0].tally.kills == 1);
}

TEST_CASE("both bots let go of fire to loose a charge") {
    ModFiles mod = mine("seconds = 1" + placed("dummy", 100, 100, "hold = true"), {},
                        "weapon = { shot = 'slug', charge = 0.5, release = true }");
    mod["monsters/dummy.toml"] = "health = 5";
    const test::Scenario game{mod};
    CHECK(cleared_untouched(game).tick < 300);
    CHECK(flown_by<Novice>(game, 1U).end.outcome == sim::Outcome::cleared);
}

TEST_CASE("the autopilot leaves the ship alone in a launch, a dialogue and a fly-out") {
    const test::Scenario game{mine("seconds = 8" + placed("gunner", 100, 100) +
                                   "[[trigger]]\non = 'started'\nfly_from = [300, 780]\n"
                                   "[[trigger]]\nat = 3\nsay = { speaker = 'A', text = 'B', seconds = 2 }\n"
                                   "[[trigger]]\non = 'cleared'\nfly_to = [300, -100]")};
    Autopilot autopilot{game.content};
    int left_alone = 0, steered = 0;
    const BotRun run = fly(
        game.content, game.world.setup,
        [&](const sim::World& world) {
            const sim::Inputs inputs = autopilot.next(world);
            if (world.logic.paused || world.logic.moves[0])
                ++(inputs[0] == sim::Input{} ? left_alone : steered);
            return inputs;
        },
        4000);
    CHECK(run.end.outcome == sim::Outcome::cleared);
    CHECK(run.hits.empty());
    CHECK(steered == 0);
    CHECK(left_alone >= 90 + 120 + 90);
}

TEST_CASE("the novice fires at plugs") {
    ModFiles mod = plugged(drill);
    mod["bullets/drill.toml"] = "size = 6\nspeed = 16\ndig = 22";
    CHECK(hits_of_novices(test::Scenario{mod}) == 0);
}

TEST_CASE("the novice keeps out of the way of a wall that it sees coming") {
    ModFiles mod = mine("seconds = 12" + placed("ram", 300, -30, "every = 4"));
    add_carrier(mod, "ram", "role = 'scenery'\nvelocity = [0, 3]", test::block_image(160, 60));
    const test::Scenario game{mod};
    const BotRun idle = fly(
        game.content, game.world.setup, [](const sim::World&) { return sim::Inputs{}; }, 4000);
    REQUIRE(describe(idle.hits.at(0)).starts_with("trapped by the walls of \"ram\""));
    CHECK(hits_of_novices(game) <= 1);
}

}  // namespace
}  // namespace starwake::bots
