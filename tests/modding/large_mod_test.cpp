// A run reads only the files that it uses, and is the same run for that.

#include <starwake/app/disk_content.hpp>
#include <starwake/replay/state_hash.hpp>

#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {
namespace {

struct LargeMod : ScratchFolder {
    LargeMod() {
        // One chain that is as long as the mod is large.
        for (std::size_t i = 0; i < app::small_mod_files; ++i)
            write(numbered("monsters/m", i, ".toml"),
                  "sprite = 'faller'\n" + numbered("splits_into = 'm", i + 1, "'"));
        write(numbered("monsters/m", app::small_mod_files, ".toml"), "sprite = 'faller'");
        write("stages/one.toml", "seconds = 100\nwave = { monster = 'm0' }");
        write("stages/two.toml", "wave = { monster = 'broken' }");
        write("monsters/broken.toml", "sprite = 'faller'\nhealth = 'much'");
        write("campaign.toml", "stages = ['one', 'two']");
    }

    static std::string numbered(const std::string& before, std::size_t number, const std::string& after) {
        return before + std::to_string(number) + after;
    }
};

}  // namespace

TEST_CASE("a stage carries the same files and plays the same, read whole, in an excerpt or as needed") {
    const std::string stage = GENERATE("stage1", "stage2", "stage3", "stage4", "stage5", "stage6", "classic",
                                       "endless", "boss_rush", "mission07");
    const auto play_with = [](const app::GameData& data, const sim::Setup& setup) {
        play::Run run = app::new_run(data.loaded(), {}, setup);
        for (int tick = 0; tick < 9000; ++tick) run.timeline.play({sim::Input{}.hold(sim::Button::fire)});
        return std::pair{replay::state_hash(run.timeline.world(), run.timeline.content()), run.files()};
    };
    app::GameData data{{}, app::GameData::Extent::as_needed};
    const sim::Setup setup = app::prepare_run(data, {.stage = stage, .invulnerable = true}, 1);
    const auto as_needed = play_with(data, setup);
    data.reload(load::WantedWalls::of({stage}));
    CHECK((play_with(data, setup) == as_needed));
    data.load_stages({{stage}});
    CHECK((play_with(data, setup) == as_needed));
}

TEST_CASE("a run has only the definitions that it uses, and the next run has its own") {
    app::GameData data{{}};
    const auto has_waves = [&](std::string_view stage) {
        return !data.content().stages[data.content().stages.find(stage)].arrivals.empty();
    };
    data.load_stages({{"stage1"}});
    CHECK(has_waves("stage1"));
    CHECK_FALSE(has_waves("stage3"));
    data.load_stages({{"stage3"}});
    CHECK(has_waves("stage3"));
    CHECK_FALSE(has_waves("stage1"));
}

TEST_CASE("a fault in a large mod stops only a run that can reach it") {
    const LargeMod mod;
    app::GameData data{{mod.path()}, app::GameData::Extent::as_needed};
    app::prepare_run(data, {.stage = "one"}, 1);
    CHECK_FALSE(data.content().monsters[data.content().monsters.find("m300")].phases.empty());
    CHECK_NOTHROW(app::prepare_run(data, {}, 1, 5999));
    CHECK_THROWS_WITH(app::prepare_run(data, {}, 1, 6000), Catch::Contains("broken.toml:2"));
}

TEST_CASE("a large mod whose fault is found later is switched off again, with the cause") {
    const LargeMod mod;
    app::DiskContent content{{}, {}};
    content.add_mod(mod.path());
    CHECK(content.catalogue().stages.find("one"));
    CHECK_THROWS_WITH(content.finish_loading(), Catch::Contains("broken.toml:2"));
    CHECK_FALSE(content.catalogue().stages.find("one"));
    CHECK_NOTHROW(content.start({.stages = content.catalogue().campaign.stages}));
}

TEST_CASE("a mod that is switched beside a large one shows as on at once, and is in the next run") {
    const LargeMod mod;
    mod.write("monsters/broken.toml", "sprite = 'faller'");
    const ScratchFolder mods;
    mods.write("good/stages/one.toml", "seconds = 7");
    mods.write("bad/rules.toml", "= 1");
    app::DiskContent content{{mod.path()}, mods.path()};
    const auto active = [&] { return std::ranges::count(content.mods(), true, &ui::ModEntry::active); };
    content.toggle_mod("good");
    CHECK(active() == 2);
    const play::RunPtr run = content.start({.stages = {content.catalogue().stages.find("one")}});
    CHECK(run->timeline.content().stages[run->timeline.world().setup.stages[0]].ticks == 420);

    content.toggle_mod("bad");
    CHECK_THROWS_WITH(content.finish_loading(), Catch::Contains("rules.toml:1"));
    CHECK(active() == 2);
}

TEST_CASE("a damaged picture in a large mod becomes a warning") {
    const LargeMod mod;
    mod.write("monsters/broken.toml", "sprite = 'faller'");
    mod.write("sprites/cut.png", "no picture");
    app::DiskContent content{{mod.path()}, {}};
    content.check_some_art();
    CHECK(content.take_new_warnings() == 1U);
    CHECK_THAT(content.warnings().at(0), Catch::Contains("cut.png:1"));
}

}  // namespace starwake::test
