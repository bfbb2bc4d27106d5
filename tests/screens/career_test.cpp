#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using input::Action;
using input::MenuAction;
using sim::Button;
using test::Home;
using test::Rig;

namespace {

const sim::Input firing = sim::Input{}.hold(Button::fire);

/// One player's run with no screen.
struct Flight {
    Flight(Rig& rig, const app::RunOptions& options, std::uint64_t seed = 1)
        : session{rig.records, rig.content_service.start(options, seed), rig.context.settings.initials} {}

    void fly(sim::Input input, int ticks = 3600) {
        for (; ticks > 0 && session.running(); --ticks) session.tick({input});
    }

    play::Session session;
};

play::Career career_after(Rig& rig, const app::RunOptions& options, sim::Input input) {
    Flight flight{rig, options};
    flight.fly(input);
    flight.session.leave();
    return rig.records.career();
}

const play::PhaseKey first_phase{"ogre", 0}, second_phase{"ogre", 1};

}  // namespace

TEST_CASE("each mode is told from a run's setup and files, and has tables of its own") {
    const Home home;
    Rig rig{home};
    const auto [stage, seed, course] = GENERATE(table<std::string, std::uint64_t, std::string>({
        {"rush", 1, "boss_rush"},
        {"dash", 1, "caravan"},
        {"exam", 1, "mission exam"},
        {"second", 1, "stage second"},
        {"endless", 20'280'229, "daily 2028-02-29"},
        {"endless", 20'270'229, "endless"},
    }));
    Flight flight{rig, {.stage = stage}, seed};
    flight.fly(firing, 30);
    flight.session.leave();
    CHECK(play::table_of(flight.session.run(), 0).mode == course);
    CHECK(rig.facts_of(rig.records.replays().at(0)).mode == play::course_named(course).mode);
}

TEST_CASE("a campaign that names no modes finds their stages by the usual IDs") {
    const Home home;
    home.scratch.write("small/campaign.toml", "stages = ['first', 'second']\n");
    for (const std::string id : {"boss_rush", "mission99", "missionary"})
        home.scratch.write("small/stages/" + id + ".toml", "seconds = 1\n");
    Rig rig{home};
    rig.content_service.finish_loading();
    const Content& content = rig.content_service.catalogue();
    CHECK(content.campaign.boss_rush == content.stages.find("boss_rush"));
    CHECK(content.campaign.missions.back() == content.stages.find("mission99"));
    const auto mode = [&](const char* stage) { return rig.content_service.start({.stage = stage}, 1)->mode; };
    CHECK(mode("boss_rush") == play::Mode::boss_rush);
    CHECK(mode("mission99") == play::Mode::mission);
    CHECK(mode("missionary") == play::Mode::stage);
}

TEST_CASE("a continue costs the one-credit mark, and the best of the stage that it was in") {
    const Home home;
    home.scratch.write("small/stages/first.toml",
                       "seconds = 4\nbonus = 100\nwave = { at = 0.5, monster = 'ram', x = 300, y = 600 }\n");
    Rig rig{home};
    Flight flight{rig, {}};
    flight.fly({});
    flight.session.ask_to_continue();
    flight.session.tick({});
    flight.fly(sim::Input{}.hold(Button::up), 40);
    flight.fly(firing);
    REQUIRE(flight.session.world().outcome == sim::Outcome::cleared);

    const std::vector<play::StageResult> results = play::stage_results(flight.session.timeline());
    REQUIRE(results.size() == 2);
    CHECK((results[0].misses == 1 && results[0].continues == 1 && results[1].continues == 0));
    const play::Career career = rig.records.career();
    CHECK_FALSE(career.clears.at(play::table_of(flight.session.run(), 0)).one_credit);
    REQUIRE(career.bests.size() == 1);
    CHECK(career.bests.begin()->first.stage == "second");
}

TEST_CASE("the daily seed is the date in UTC") {
    CHECK(play::daily_seed(1'799'020'800) == 20'270'104);
    CHECK(play::daily_seed(1'799'020'799) == 20'270'103);
}

TEST_CASE("a clear, its stages' bests and its captures outlast the program") {
    const Home home;
    play::Career career;
    {
        Rig rig{home};
        career_after(rig, {}, firing);
        career = career_after(rig, {}, firing);
    }
    const play::TableKey table{"arcade", "alpha", Difficulty::normal, "small"};
    CHECK(career.clears == std::map<play::TableKey, play::Clear>{{table, {true, {"second"}}}});
    CHECK(career.phases.at(first_phase) == play::PhaseRecord{2, 2});
    CHECK(career.phases.at(second_phase) == play::PhaseRecord{2, 2});
    Rig rig{home};
    CHECK(career.bests.at({table, "first"}).points + career.bests.at({table, "second"}).points ==
          rig.records.scores().table(table).at(0).points);
    CHECK(rig.records.career() == career);
}

TEST_CASE("a bomb spoils a capture, and after help not even the attempt counts") {
    const Home home;
    Rig rig{home};
    Flight flight{rig, {.stage = "rush"}};
    flight.fly({}, 60);
    SECTION("a bomb") {
        flight.fly(sim::Input{}.hold(Button::bomb), 1);
        flight.fly(firing);
        CHECK(rig.records.career().phases.at(first_phase) == play::PhaseRecord{1, 0});
    }
    SECTION("a rewind") {
        flight.session.rewind(50);
        flight.fly(firing);
        CHECK(rig.records.career().phases ==
              std::map<play::PhaseKey, play::PhaseRecord>{{first_phase, {1, 0}}});
    }
}

TEST_CASE("two copies of the game add to one career") {
    const Home home;
    {
        Rig one{home}, other{home};
        for (Rig* rig : {&one, &other, &one}) career_after(*rig, {.stage = "rush"}, firing);
        career_after(one, {.stage = "drill"}, firing);
        career_after(other, {.stage = "drill"}, {});
    }
    const play::Career career = Rig{home}.records.career();
    CHECK(career.phases.at(first_phase) == play::PhaseRecord{3, 3});
    CHECK(career.medals_of("drill") == play::Medals{true, true, true});
}

TEST_CASE("an invulnerable run wins no medal and sets no best") {
    const Home home;
    Rig rig{home};
    const play::Career career = career_after(rig, {.stage = "drill", .invulnerable = true}, firing);
    CHECK(career.medals.empty());
    CHECK(career.bests.empty());
}

TEST_CASE("a damaged career is set aside, and a new one is begun") {
    const Home home;
    home.scratch.write("saves/career.json", R"({"version": 1, "clears": 7})");
    Rig rig{home};
    CHECK(career_after(rig, {.stage = "drill"}, firing).medals_of("drill") ==
          play::Medals{true, true, false});
    CHECK(std::filesystem::exists(home.saves / "career.json.damaged-1"));
}

TEST_CASE("the pace is measured against the best at the same place in the stage") {
    const Home home;
    Rig rig{home};
    const play::StageBest best = career_after(rig, {.stage = "dash"}, firing).bests.begin()->second;
    REQUIRE(best.splits.size() == 2);
    Flight flight{rig, {.stage = "dash"}};
    flight.fly({}, play::split_ticks - 1);
    CHECK_FALSE(flight.session.logbook().pace());
    flight.fly({}, 1);
    CHECK(best.splits[0] > 0);
    CHECK(flight.session.logbook().pace() == -best.splits[0]);

    rig.desktop.size = {1280, 720};
    rig.play("dash");
    rig.wait_for("Pace -");
}

TEST_CASE("a hint retires once its stage is cleared and its control has been used") {
    const Home home;
    Rig rig{home};
    const auto is_hinted = [&] {
        rig.play("dash");
        rig.wait(1);
        const bool shown = rig.shows("to creep");
        rig.loop.screens().apply(ui::pop());
        return shown;
    };
    CHECK(is_hinted());
    career_after(rig, {.stage = "dash"}, firing);
    CHECK(is_hinted());
    career_after(rig, {.stage = "drill"}, sim::Input{}.hold(Button::focus));
    CHECK_FALSE(is_hinted());
}

TEST_CASE("a stage is flown alone once it has been reached") {
    const Home home;
    Rig rig{home};
    const auto offers_second = [&] {
        rig.click("Ships and modes");
        rig.click("Single stage");
        rig.act(MenuAction::right);
        return rig.shows("StageSecond");
    };
    CHECK_FALSE(offers_second());
    rig.act(MenuAction::back, 2);
    career_after(rig, {}, firing);
    REQUIRE(offers_second());
    rig.act(MenuAction::confirm);
    rig.hold(Action::fire);
    rig.wait_for("is a new record");
    CHECK(rig.records.scores().all().back().table.mode == "stage second");
}

TEST_CASE("the first release's scores keep tables of their own, but for Classic's") {
    const Home home;
    home.scratch.write("saves/scores.json", R"({"version": 2, "scores": [
        {"id": "a", "course": "arcade", "ship": "alpha", "mods": "small", "initials": "OLD", "points": 9000000, "replay": ""},
        {"id": "b", "course": "classic", "ship": "classic", "mods": "", "initials": "OLD", "points": 7, "replay": ""}]})");
    {
        Rig rig{home};
        career_after(rig, {}, firing);
    }
    Rig rig{home};
    const play::ScoreBook book = rig.records.scores();
    play::TableKey table{"arcade", "alpha", Difficulty::normal, "small"};
    CHECK(book.table(table).at(0).initials == "ACE");
    table.release = "1.1.1";
    CHECK(book.table(table).at(0).initials == "OLD");
    CHECK(book.table({"classic", "classic"}).size() == 1);
    rig.click("Scores");
    rig.act(MenuAction::left);
    CHECK(rig.shows("Release 1.1.1"));
}

TEST_CASE("a run that the first release suspended scores in that release's table") {
    const Home home;
    home.scratch.write("saves/suspended.replay",
                       test::read_file(test::source_folder() / "tests/replays/v1-hive.replay"));
    Rig rig{home};
    play::RunPtr run = rig.records.open_suspended("suspended.replay");
    run->timeline.seek(run->timeline.length() / 2);
    play::Session session{rig.records, std::move(run), rig.context.settings.initials};
    session.tick({firing});
    session.restart(1, false);
    CHECK(rig.records.scores().all().at(0).table.release == "1.1.1");
    CHECK(rig.records.career() == play::Career{});
}

TEST_CASE("a phase that was reached in the first release opens its whole boss, for good") {
    const Home home;
    home.scratch.write("saves/progress.json", R"({"version": 1, "reached": ["second", "second/ogre/1"]})");
    {
        Rig rig{home};
        career_after(rig, {.stage = "first"}, firing);
    }
    CHECK(play::is_open(Rig{home}.records.unlocks(), "second/ogre/2"));
    CHECK_FALSE(play::is_open({"second", "second/ogre/1"}, "second/ogre/2"));
}
