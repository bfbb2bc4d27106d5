// Tables, lists and the viewer say what a run really was, and old replays are cleared out with care.

#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using input::Action;
using input::MenuAction;
using test::Home;
using test::Rig;

namespace {

/// Plays "calm" with no screens, and gives the name of its replay.
std::string record_calm(Rig& rig, Ticks ticks) {
    play::Session session{rig.records, rig.content_service.start({.stage = "calm"}, 1),
                          rig.context.settings.initials};
    for (Ticks tick = 0; tick < ticks; ++tick) session.tick({});
    std::set<std::string> before;
    const auto names = [&] {
        rig.records.flush();
        std::set<std::string> found;
        std::error_code none;
        for (const auto& file :
             std::filesystem::directory_iterator{*rig.saves.root() / "replays/recent", none})
            found.insert(file.path().filename().string());
        return found;
    };
    before = names();
    session.restart(1, false);
    for (const std::string& name : names()) {
        if (!before.contains(name)) return name;
    }
    return "";
}

/// Fills the folder with copies of one of its replays, dated `offset` from now.
void fill_with(const Home& home, const std::string& name, std::chrono::hours offset) {
    const std::filesystem::path folder = home.saves / "replays/recent";
    for (std::size_t i = 0; i < app::recent_replay_limit; ++i) {
        const std::filesystem::path copy = folder / ("copy" + std::to_string(i) + ".replay");
        std::filesystem::copy_file(folder / name, copy);
        std::filesystem::last_write_time(copy, std::filesystem::file_time_type::clock::now() + offset);
    }
}

bool is_listed(Rig& rig, const std::string& name) {
    return std::ranges::count(rig.records.replays(), name, &play::ReplayEntry::name) == 1;
}

void watch(Rig& rig, const std::string& name) {
    rig.loop.screens().apply(
        ui::push(ui::replay_screen(rig.context, [&rig, name] { return rig.records.open_replay(name); })));
    rig.wait_for("Take over");
}

}  // namespace

TEST_CASE("clearing out spares replays that are kept or hold a score, and whatever is no replay") {
    const Home home;
    Rig rig{home};
    const std::string kept = record_calm(rig, 5), scored = record_calm(rig, 5), plain = record_calm(rig, 5);
    rig.records.keep_replay(kept, true);
    rig.records.put_score({.id = "1", .replay = scored});
    rig.records.flush();
    for (const char* name : {"notes.txt", "cut.replay"})
        home.scratch.write("saves/replays/recent/" + std::string{name}, "x");
    const bool scores_readable = GENERATE(true, false);
    if (!scores_readable) home.scratch.write("saves/scores.json", "{");
    fill_with(home, plain, std::chrono::hours{1});
    record_calm(rig, 5);

    for (const std::string& name : {kept, scored, std::string{"notes.txt"}, std::string{"cut.replay"}})
        CHECK(is_listed(rig, name));
    CHECK(is_listed(rig, plain) == !scores_readable);
}

TEST_CASE("new replays outlast those that are dated ahead") {
    const Home home;
    Rig rig{home};
    fill_with(home, record_calm(rig, 5), std::chrono::hours{1});
    const std::string first = record_calm(rig, 5), second = record_calm(rig, 5);
    CHECK(is_listed(rig, first));
    CHECK(is_listed(rig, second));
    CHECK(rig.records.replays().size() == app::recent_replay_limit);
}

TEST_CASE("quick restarts push out no real run") {
    const Home home;
    Rig rig{home};
    const std::string real = record_calm(rig, play::brief_run_ticks);
    fill_with(home, real, std::chrono::hours{-1});
    rig.records.delete_replay(real);
    for (int i = 0; i < 5; ++i) record_calm(rig, 100);
    CHECK(rig.records.replays().size() == app::recent_replay_limit + 5);
}

TEST_CASE("two players' scores have a table of their own, and only the better is a record") {
    const Home home;
    home.scratch.write(
        "small/stages/pair.toml",
        "seconds = 3\nbonus = 100\nwave = { at = 0.1, monster = 'target', x = 270, y = 300, count = 3, "
        "gap = 0.5 }\n");
    Rig rig{home};
    rig.loop.screens().apply(ui::push(
        ui::play_screen(rig.context, rig.content_service.start({.stage = "pair", .players = 2}, 1))));
    rig.hold(Action::fire, 0);
    rig.wait_for("INITIALS OF PLAYER 1");
    rig.click("Done");
    rig.wait_for("RANK 2");
    CHECK(rig.shows("NEW RECORD"));
    const play::ScoreBook book = rig.records.scores();
    REQUIRE(book.all().size() == 2);
    for (const play::Score& score : book.all()) CHECK(score.table.players == 2);
}

TEST_CASE("a clear after a continue says so in the result, the table, the list and the viewer") {
    const Home home;
    home.scratch.write("small/stages/once.toml",
                       "seconds = 4\nbonus = 100\nwave = { at = 0.5, monster = 'ram', x = 300, y = 600 }\n");
    Rig rig{home};
    rig.play("once");
    rig.wait_for("Collision: Ram");
    rig.act(MenuAction::back);
    rig.click("Continue");
    rig.hold(Action::left);
    rig.click("Done");
    rig.wait_for("CONTINUES1");
    CHECK(rig.records.scores().all().at(0).continues == 1);
    rig.click("Leave");
    rig.click("Scores");
    rig.wait_for("Clear +1");
    rig.act(MenuAction::back);
    rig.click("Replays");
    rig.wait_for("Continued");
    rig.act(MenuAction::confirm);
    rig.wait_for("1 continue");
}

TEST_CASE("taking over someone's replay sets no score and opens no practice") {
    const Home author, home;
    {
        Rig rig{author};
        rig.act(MenuAction::confirm);
        rig.hold(Action::fire);
        rig.wait_for("They all went home.");
    }
    std::filesystem::create_directories(home.saves);
    std::filesystem::copy(author.saves / "replays", home.saves / "replays",
                          std::filesystem::copy_options::recursive);
    {
        Rig rig{home};
        watch(rig, rig.records.replays().at(0).name);
        rig.act(MenuAction::next, 9);
        rig.act(MenuAction::confirm);
        rig.act(MenuAction::left, 4);
        rig.act(MenuAction::alternate);
        rig.frames(46);
        rig.quit();
    }
    Rig rig{home};
    CHECK(rig.facts_of(rig.records.suspended().at(0)).taken_over);
    rig.act(MenuAction::confirm);
    rig.wait_for("They all went home.");
    rig.act(MenuAction::back);
    rig.wait_for("NO SCORE");
    CHECK(rig.records.scores().all().empty());
    CHECK(rig.records.unlocks().empty());
}

TEST_CASE("the list and the viewer show altered rules, and the viewer a false score") {
    const auto [name, listed, shown] = GENERATE(
        table<std::string, bool, std::string>({{"altered-rules.replay", true, "Altered rules"},
                                               {"false-score.replay", false, "claims 9999999 points"}}));
    const Home home;
    home.scratch.write("saves/replays/kept/" + name,
                       test::read_file(test::source_folder() / "tests/forged" / name));
    Rig rig{home};
    rig.click("Replays");
    rig.wait(0.5);
    CHECK(rig.shows("Altered rules") == listed);
    watch(rig, name);
    CHECK(rig.shows(shown));
}

TEST_CASE("version 1 scores get their players and continues from their IDs") {
    const Home home;
    const auto score = [](const std::string& replay, const std::string& rest) {
        return R"({"course": "arcade", "ship": "a", "mods": "", "initials": "ACE", "points": 1, "replay": ")" +
               replay + R"(", "id": ")" + replay + rest + R"("})";
    };
    home.scratch.write("saves/scores.json", R"({"version": 1, "scores": [)" + score("solo", "/1/2") + "," +
                                                score("pair", "/1/0") + "," + score("pair", "/2/0") + "]}");
    std::vector<std::pair<int, int>> found;
    const play::ScoreBook book = Rig{home}.records.scores();
    for (const play::Score& each : book.all()) found.emplace_back(each.table.players, each.continues);
    CHECK(found == std::vector<std::pair<int, int>>{{1, 2}, {2, 0}, {2, 0}});
}
