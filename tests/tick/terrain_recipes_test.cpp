// Each recipe of docs/terrain.md is read from the page, and played.

#include <starwake/content/endless.hpp>
#include <starwake/replay/state_hash.hpp>
#include <starwake/replay/timeline.hpp>

#include "support/recipe.hpp"

namespace starwake::test {
namespace {

using sim::EventType;

const sim::Inputs digging = holding({sim::Button::fire});

/// Adds a recipe to the quarry, which has a plug of soft rock 400 px thick and a wall down its right side.
ModFiles quarry_with(const std::string& heading, const std::string& waves = "") {
    ModFiles mod = recipe("terrain.md", "Soft rock");
    mod.merge(recipe("terrain.md", heading));
    mod["stages/test.toml"] = mod["stages/quarry.toml"] + waves;
    mod.erase("stages/quarry.toml");
    mod["stages/test.png"] = wall_image({{0, -400, 600, 0, Wall::soft}, {560, 0, 600, 700}}, 400);
    mod["monsters/gate.png"] = block_image(61, 20);
    mod["monsters/bead.png"] = block_image(16, 16, Wall::fence);
    return mod;
}

}  // namespace

TEST_CASE("the miner digs through a plug that would pin it", "[terrain]") {
    Scenario miner{quarry_with("Soft rock")}, idler{quarry_with("Soft rock")};
    miner.run(1200, digging);
    CHECK(miner.player().hits == 0);
    CHECK(miner.world.stage.scroll > Fixed{1100}.wide());
    idler.run_until(EventType::ship_hit);
}

TEST_CASE("a grub is dug out, and then shot", "[terrain]") {
    Scenario game{quarry_with("Something buried", "[[wave]]\nmonster = 'grub'\nmap = [300, 200]")};
    game.run_until(EventType::monster_uncovered, digging);
    CHECK(game.count(EventType::shot_hit) == 0);
    game.run_until(EventType::pickup_taken, digging);
}

TEST_CASE("a mason builds out from the wall", "[terrain]") {
    Scenario game{quarry_with("Rock that is built back", placed("mason", 300, 300))};
    game.run_until(EventType::rock_built);
    CHECK(sim::walls_of(game.world, game.content).at(game.events.back().position) == Wall::soft);
}

TEST_CASE("a gate and a swinging fence push a ship aside", "[terrain]") {
    Scenario gate{quarry_with("A moving wall", placed("gate", 200, 600))};
    gate.run_until(EventType::wall_contact);
    CHECK(gate.ship().x > 300);
    Scenario fence{quarry_with("A fence that swings", placed("hinge", 350, 480))};
    fence.run_until(EventType::wall_contact);
    CHECK(fence.ship().x < 300);
}

TEST_CASE("a pinball comes back from the wall", "[terrain]") {
    ModFiles mod = quarry_with("Rebounds", placed("cannon", 400, 300));
    mod["monsters/cannon.toml"] = "gun = { bullet = 'pinball', direction = 90, times = 1 }";
    Scenario game{mod};
    game.run_until(EventType::rebounded);
    game.run(2);
    CHECK(game.world.bullets.motion(0) == Vec2{-4, 0});
}

TEST_CASE("a tank rolls by under the ship", "[terrain]") {
    Scenario game{quarry_with("A ground target", placed("tank", 300, 550))};
    game.run(100);
    CHECK(game.player().hits == 0);
}

TEST_CASE("the files of a run carry soft rock and monsters' walls, and seeking restores both", "[terrain]") {
    Scenario game{quarry_with("A moving wall", placed("gate", 200, 500))};
    load::Diagnostics diagnostics;
    const sim::Setup& setup = game.world.setup;
    const load::Files files =
        load::Files::from_memory(game.loaded.files_for_run(setup.stages, setup.ships), "run", diagnostics);
    const auto carried = load::Loader{{}}.load(files, load::WantedWalls::all(), diagnostics);
    REQUIRE(carried);
    replay::Timeline timeline{
        carried->content, {.stages = {carried->content->stages.find("test")}}, std::vector(600, digging)};
    timeline.seek(600);
    timeline.seek(333);
    game.run(333, digging);
    CHECK(game.count(EventType::rock_broken) > 5);
    CHECK(replay::state_hash(timeline.world(), *carried->content) ==
          replay::state_hash(game.world, game.content));
}

TEST_CASE("an endless stage with soft rock has plugs to dig", "[terrain]") {
    const bool soft = GENERATE(false, true);
    const Scenario game{
        {{"stages/test.toml",
          std::string{soft ? "soft_rock = true" : ""} +
              "\nendless = { sector_seconds = 180, group = { wave = { monster = 'faller' } } }"}}};
    CHECK((game.world.sector->walls->pixels(Solid::soft).count() > 0) == soft);
}

}  // namespace starwake::test
