#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using input::MenuAction;
using test::Home;
using test::Rig;

TEST_CASE("starting part-way shows what came earlier, passes what would kill, and leaves the ship mortal") {
    const Home home;
    Rig rig{home};
    const sim::World& world = rig.play("trap", 30 * ticks_per_second).timeline.world();
    CHECK(world.stage.clock == 30 * ticks_per_second);
    CHECK(world.monsters.size() == 2);
    CHECK(world.players[0].deaths == 0);
    rig.hold(input::Action::fire);
    rig.wait_for("Play again");
    CHECK(rig.records.scores().all().empty());
    rig.release();
    rig.act(MenuAction::alternate);
    CHECK(world.stage.clock == 30 * ticks_per_second + 1);
}

TEST_CASE("starting beyond a boss that holds the clock shoots it down") {
    const Home home;
    Rig rig{home};
    CHECK(rig.play("second", 150).timeline.world().stage.clock == 150);
}

TEST_CASE("a saved stage is run again to the same tick") {
    const Home home;
    Rig rig{home};
    rig.content_service.watch();
    const play::Run& run = rig.play("calm");
    const sim::World& world = run.timeline.world();
    rig.wait(8);
    rig.desktop.next.focus_lost = true;
    rig.wait(1);
    const std::int64_t tick = world.tick;
    const auto save = [&](const std::string& monster, const char* y) {
        home.scratch.write("small/stages/calm.toml",
                           "[[wave]]\nat = 1\nx = 300\nmonster = '" + monster + "'\ny = " + y);
        rig.wait(0.25);
        CHECK(world.tick == tick);
    };

    save("target", "100");
    CHECK_FALSE(rig.art.positions(rig.desktop.picture, "faller").empty());

    save("targte", "100.0");
    CHECK(rig.shows("NOT LOADED"));
    CHECK(rig.content_service.fault().find("calm.toml:4") != std::string::npos);
    CHECK(world.monsters.size() == 1);

    save("ram", "600");  // the recorded inputs now die
    CHECK_FALSE(rig.shows("NOT LOADED"));
    CHECK(world.outcome == sim::Outcome::running);
    CHECK_FALSE(rig.art.positions(rig.desktop.picture, "slab").empty());

    rig.act(MenuAction::next, 2);
    rig.act(MenuAction::previous);
    CHECK(world.tick == tick + 300);

    rig.quit();
    CHECK(rig.records.suspended().empty());
    const play::RunPtr recorded = rig.records.open_replay(rig.records.replays().at(0).name);
    recorded->timeline.seek(tick + 300);
    CHECK(recorded->timeline.checks() == recorded->claims.value().checks);
}

TEST_CASE("a saved sprite is taken up without disturbing the run") {
    const Home home;
    Rig rig{home};
    rig.content_service.watch();
    const play::Run& run = rig.play("calm");
    const Content* content = &run.timeline.content();
    const int revision = rig.content_service.revision();
    home.scratch.write("small/sprites/kestrel.svg",
                       "<svg width='8' height='8'><rect width='8' height='8'/></svg>");
    rig.wait(0.25);
    CHECK(rig.content_service.revision() > revision);
    CHECK(rig.content_service.files().find(load::Kind::sprite, "kestrel")->from_mod);
    CHECK(&run.timeline.content() == content);
}

TEST_CASE("a mod is picked from the player's folder and remembered, and a broken one changes nothing") {
    const Home home;
    home.scratch.write("saves/mods/my cave/stages/cave.toml", "name = 'Grotto'\n");
    home.scratch.write("saves/mods/broken/stages/bad.toml", "secnods = 3\n");
    Rig rig{home};
    rig.click("Mods");
    rig.click("broken");
    rig.wait_for("secnods");
    rig.act(MenuAction::confirm);
    rig.click("my cave");
    rig.click("Grotto");
    rig.quit();
    CHECK(rig.records.settings().mods == std::vector<std::string>{"my cave"});
    CHECK(rig.records.replays().at(0).header.mods == std::vector<std::string>{"small", "my cave"});

    CHECK(app::ModList{home.saves / "mods"}.find({"gone", "my cave", "my cave"}) ==
          app::Mods{home.saves / "mods/my cave"});
}

TEST_CASE("a folder dropped on the window is a mod, and a file is a replay") {
    const Home home;
    home.scratch.write("gift/stages/cave.toml", "name = 'Grotto'\n");
    Rig rig{home};
    rig.desktop.next.dropped = {home.scratch.path() / "gift"};
    rig.click("Grotto");
    rig.act(MenuAction::pause);
    rig.click("Leave");
    rig.records.flush();
    rig.desktop.next.dropped = {home.saves / "suspended.replay"};
    rig.wait_for("Take over");
}

TEST_CASE("a zip dropped on the window is a mod") {
    const Home home;
    home.scratch.write("gift/stages/cave.toml", "name = 'Grotto'\n");
    const std::string folder = home.scratch.path().string();
    REQUIRE(std::system(("cd '" + folder + "' && cmake -E tar cf present.zip --format=zip gift").c_str()) ==
            0);
    Rig rig{home};
    rig.desktop.next.dropped = {home.scratch.path() / "present.zip"};
    rig.wait_for("Grotto");
    CHECK(rig.shows("present"));
}
