#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using input::MenuAction;
using test::Home;
using test::Rig;

namespace {

void fly_and_leave(Rig& rig, const std::string& stage, int frames) {
    rig.play(stage);
    rig.frames(frames - 1);
    rig.act(MenuAction::pause);
    rig.click("Leave");
}

std::multiset<std::int64_t> waiting_lengths(app::PlayerSaves& records) {
    std::multiset<std::int64_t> lengths;
    for (const play::ReplayEntry& entry : records.suspended()) lengths.insert(entry.header.ticks);
    return lengths;
}

bool has_moth(const Rig& rig) {
    return rig.content_service.files().find(load::Kind::sprite, "moth") != nullptr;
}

}  // namespace

TEST_CASE(
    "eight runs wait to be continued, and then the shortest of all is left to Replays, with a warning") {
    const Home home;
    Rig rig{home};
    for (const int frames : {9, 3, 8, 2, 7, 4, 6, 5}) fly_and_leave(rig, "calm", frames);
    CHECK(waiting_lengths(rig.records) == std::multiset<std::int64_t>{2, 3, 4, 5, 6, 7, 8, 9});

    rig.play("calm");
    rig.act(MenuAction::pause);
    rig.act(MenuAction::up, 2);
    rig.wait_for("Continue is full");
    rig.act(MenuAction::confirm);
    CHECK(waiting_lengths(rig.records) == std::multiset<std::int64_t>{2, 3, 4, 5, 6, 7, 8, 9});
    CHECK(rig.records.replays().size() == 9);

    std::filesystem::remove_all(home.saves / "replays");
    fly_and_leave(rig, "calm", 10);
    CHECK(waiting_lengths(rig.records) == std::multiset<std::int64_t>{3, 4, 5, 6, 7, 8, 9, 10});
    // The run that gave way is a replay again, though its first had been cleared out.
    CHECK(rig.records.replays().size() == 2);
}

TEST_CASE("a continued run keeps its own place, and gives up only that") {
    const Home home;
    Rig rig{home};
    fly_and_leave(rig, "calm", 5);
    fly_and_leave(rig, "trap", 6);
    rig.click("Continue");
    rig.click("Trap");
    rig.wait(2);
    rig.act(MenuAction::pause);
    SECTION("left again") {
        rig.click("Leave");
        REQUIRE(waiting_lengths(rig.records).size() == 2);
        CHECK(*waiting_lengths(rig.records).rbegin() > 60);
    }
    SECTION("given up") {
        rig.click("Restart");
        CHECK(waiting_lengths(rig.records).size() == 1);
    }
    CHECK(*waiting_lengths(rig.records).begin() == 5);
}

TEST_CASE("a recorded run borrows the art of a mod that is off, and says so if the mod is gone") {
    const Home home;
    home.scratch.write("saves/mods/cave/sprites/moth.svg",
                       "<svg width='8' height='8'><rect width='8' height='8'/></svg>");
    {
        Rig rig{home};
        rig.content_service.toggle_mod("cave");
        fly_and_leave(rig, "calm", 5);
    }
    const bool installed = GENERATE(true, false);
    const bool watching = GENERATE(true, false);
    if (!installed) std::filesystem::remove_all(home.saves / "mods/cave");
    Rig rig{home};
    const int at_first = rig.content_service.revision();
    REQUIRE_FALSE(has_moth(rig));

    if (watching) rig.click("Replays");
    rig.act(MenuAction::confirm);
    rig.wait_for(watching ? "Take over" : "READY");
    const int while_lent = rig.content_service.revision();
    CHECK(has_moth(rig) == installed);
    CHECK((while_lent > at_first) == installed);
    CHECK(rig.shows("lacks the art") == !installed);

    rig.act(MenuAction::pause);
    rig.click("Leave");
    CHECK_FALSE(has_moth(rig));
    CHECK((rig.content_service.revision() > while_lent) == installed);
}

TEST_CASE("a player's folder as version 1.0.0 wrote it opens whole") {
    const Home home;
    std::filesystem::copy(test::source_folder() / "tests/saves/v1", home.saves,
                          std::filesystem::copy_options::recursive);
    Rig rig{home};

    ui::Settings settings{.window_width = 600,
                          .window_height = 700,
                          .music = 60,
                          .dead_zone = 25,
                          .auto_fire = true,
                          .ships = {"lancer", ""},
                          .difficulty = Difficulty::hard,
                          .mods = {"skin"}};
    settings.bindings.bind(input::BindingSet::keyboard, input::Action::fire, input::Scancode::q);
    CHECK(rig.records.settings() == settings);
    CHECK(rig.records.unlocks() == play::Unlocks{"classic", "stage1"});
    const std::string scored = "20270102-103112-arcade-1a075b65.replay";
    CHECK(rig.records.scores().all() ==
          std::vector<play::Score>{{scored + "/1/0",
                                    {"arcade", "lancer", Difficulty::hard, "skin", false, 1, "1.1.1"},
                                    "ACE",
                                    18310,
                                    1,
                                    false,
                                    1798885872,
                                    scored}});
    const std::vector<play::ReplayEntry> replays = rig.records.replays();
    REQUIRE(replays.size() == 2);
    CHECK(replays[0].kept);
    CHECK(replays[1].name == scored);

    rig.wait_for("100 points");
    rig.act(MenuAction::confirm);
    rig.wait_for("READY");
    rig.press(input::Scancode::f3);
    rig.act(MenuAction::pause);
    rig.wait_for("TICK 129");
    rig.press(input::Scancode::enter);
    rig.click("Leave");
    rig.click("Scores");
    rig.click("18,310");
    rig.wait_for("Take over");
    CHECK(rig.context.toasts.empty());
}

TEST_CASE("a player's folder as version 2.0.0 wrote it opens whole") {
    const Home home;
    std::filesystem::copy(test::source_folder() / "tests/saves/v2", home.saves,
                          std::filesystem::copy_options::recursive);
    Rig rig{home};

    CHECK(rig.records.settings() == ui::Settings{.language = "en"});
    CHECK(rig.records.unlocks() == play::Unlocks{"boss_rush", "boss_rush/harrier/1", "boss_rush/harrier/2",
                                                 "mission02", "mission07", "stage1"});
    std::map<std::int64_t, play::TableKey> tables;
    const play::ScoreBook book = rig.records.scores();
    for (const play::Score& score : book.all()) tables[score.points] = score.table;
    const play::TableKey drill{"mission mission02", "kestrel", Difficulty::normal, "", false, 1, "2.0"};
    CHECK(tables.size() == 3);
    CHECK(tables[665450] == drill);
    CHECK(tables[14025] == play::TableKey{"boss_rush", "warden", Difficulty::hard, "", false, 1, "2.0"});
    CHECK(rig.records.replays().size() == 3);

    const play::Career career = rig.records.career();
    CHECK(career.medals_of("mission02") == play::Medals{true, false, false});
    CHECK(career.phases.at({"harrier", 1, Difficulty::hard}) == play::PhaseRecord{1, 0});
    CHECK(career.bests.at({drill, "mission02"}) ==
          play::StageBest{665450, {2400, 6600, 15400, 28400, 48400}});
    CHECK(career.controls_used == std::set<std::string>{"fire", "move"});
    CHECK(career.stages_cleared == std::set<std::string>{"mission02", "mission07"});

    rig.wait_for("5,100 points");
    rig.act(MenuAction::confirm);
    rig.wait_for("READY");
    CHECK(rig.context.toasts.empty());
}
