// What a replay is found to be does not depend on what its header says.

#include <starwake/app/game_data.hpp>
#include <starwake/replay/stock.hpp>

#include <fstream>

#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {
namespace {

std::string manifest_of_the_assets() {
    app::GameData data{{}};
    data.reload(load::WantedWalls::all());
    const Content& content = data.content();
    std::vector<replay::FileGroup> groups{{"always", data.loaded().files_for_run({}, {})}};
    for (const ShipDef& ship : content.ships.all)
        groups.push_back(
            {"ship:" + ship.id, data.loaded().files_for_run({}, std::array{content.ships.find(ship.id)})});
    for (const StageDef& stage : content.stages.all)
        groups.push_back({"stage:" + stage.id,
                          data.loaded().files_for_run(std::array{content.stages.find(stage.id)}, {})});
    std::vector<std::string> campaign;
    for (const StageId stage : content.campaign.stages) campaign.push_back(content.stages[stage].id);
    return replay::write_manifest(campaign, groups);
}

replay::Replay replay_of(const app::RunOptions& options) {
    app::GameData data{options.mods};
    const sim::Setup setup = app::prepare_run(data, options, 1);
    play::Run run = app::new_run(data.loaded(), data.mods(), setup);
    for (int tick = 0; tick < 10; ++tick) run.timeline.play({});
    return replay::describe(run.timeline, {}, run.files());
}

}  // namespace

TEST_CASE("this release's manifest is that of the assets") {
    const std::string manifest = manifest_of_the_assets();
    const std::filesystem::path made = build_folder() / "manifest.inc";
    std::ofstream{made} << manifest;
    INFO("After changing a definition or a wall, copy " << made << " to src/replay/releases/2.inc");
    CHECK((read_file(source_folder() / "src/replay/releases/2.inc") == manifest));
}

TEST_CASE("a replay is stock only with every file of the game's, and no other") {
    const replay::Replay whole = replay_of({.stage = "stage2", .ship = "lancer"});
    REQUIRE(app::facts_of(whole).stock);
    for (std::size_t i = 0; i < whole.content.size(); ++i) {
        INFO(whole.content[i].name);
        std::vector<NamedBytes> files = whole.content;
        files[i].bytes.back() ^= 1;
        CHECK_FALSE(replay::is_stock(whole.header, files));
        files[i] = whole.content[(i + 1) % files.size()];
        CHECK_FALSE(replay::is_stock(whole.header, files));
        files.erase(files.begin() + static_cast<std::ptrdiff_t>(i));
        CHECK_FALSE(replay::is_stock(whole.header, files));
    }
    replay::Replay twice = whole;
    twice.header.stages.emplace_back("stage2");
    CHECK_FALSE(app::facts_of(twice).stock);
}

TEST_CASE("a mod that a run does not use leaves it stock") {
    const ScratchFolder mod;
    mod.write("monsters/gunner.toml", "health = 2");
    CHECK(app::facts_of(replay_of({.stage = "swarm", .mods = {mod.path()}})).stock);
    CHECK_FALSE(app::facts_of(replay_of({.stage = "classic", .mods = {mod.path()}})).stock);
}

TEST_CASE("the mode follows from the stages and the carried files") {
    using enum play::Mode;
    const ScratchFolder mod;
    mod.write("campaign.toml", "stages = ['stage3']\nclassic = 'swarm'");
    const auto mode = [](const app::RunOptions& options) { return app::facts_of(replay_of(options)).mode; };
    CHECK(mode({}) == arcade);
    CHECK(mode({.stage = "stage3"}) == stage);
    CHECK(mode({.stage = "classic"}) == classic);
    CHECK(mode({.stage = "endless"}) == endless);
    CHECK(mode({.mods = {mod.path()}}) == arcade);
    CHECK(mode({.stage = "swarm", .mods = {mod.path()}}) == classic);
}

TEST_CASE("any help in the setup or the inputs shows, with every flag cleared") {
    const replay::Replay plain = replay_of({.stage = "classic"});
    CHECK_FALSE(app::facts_of(plain).assisted);
    const std::vector<void (*)(replay::Replay&)> helps{
        [](replay::Replay& run) { run.header.setup.invulnerable = true; },
        [](replay::Replay& run) { run.header.setup.start_clock = 1; },
        [](replay::Replay& run) { run.header.setup.start_phase = 1; },
        [](replay::Replay& run) { run.header.setup.power = 5; },
        [](replay::Replay& run) { run.header.setup.lives = 99; },
        [](replay::Replay& run) { run.inputs[7][0].hold(sim::Button::ghost); },
        [](replay::Replay& run) { run.inputs[9][1].hold(sim::Button::auto_bomb); }};
    for (const auto help : helps) {
        replay::Replay helped = plain;
        help(helped);
        CHECK(app::facts_of(replay::decode(replay::encode(helped))).assisted);
    }
}

TEST_CASE("a version 1 run that is saved again carries masks, and is the same run") {
    const ScratchFolder scratch;
    int stock = 0;
    for (const auto& file : std::filesystem::directory_iterator{source_folder() / "tests/replays"}) {
        if (!file.path().filename().string().starts_with("v1-")) continue;
        INFO(file.path());
        const app::OpenedReplay old = app::open_replay(file.path());
        replay::Replay upgraded = old.replay;
        upgraded.content = old.loaded.all_files();
        scratch.write("new.replay", replay::encode(upgraded));
        app::OpenedReplay again = app::open_replay(scratch.path() / "new.replay");
        CHECK_FALSE(replay::first_difference(again.replay, again.timeline));
        CHECK(app::facts_of(again.replay).stock == app::facts_of(old.replay).stock);
        stock += app::facts_of(old.replay).stock ? 1 : 0;
    }
    CHECK(stock >= 4);
}

TEST_CASE("a replay that a newer release recorded says so when it does not load") {
    replay::Replay newer = replay_of({.stage = "classic"});
    newer.header.release = "12.0.3";
    newer.content.front().bytes += "unheard_of = 1\n";
    const ScratchFolder scratch;
    scratch.write("new.replay", replay::encode(newer));
    CHECK_THROWS_WITH(app::open_replay(scratch.path() / "new.replay"),
                      Catch::Contains("newer release, Starwake 12.0.3"));
}

}  // namespace starwake::test
