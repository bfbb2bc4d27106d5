#include "rig.hpp"
#include "support/catch.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

using namespace starwake;
using test::read_file;
using test::ScratchFolder;

namespace {

/// One copy of the game.
struct Saves {
    explicit Saves(const ScratchFolder& scratch) : folder{scratch.path()} {}

    app::SaveFolder folder;
    app::PlayerRecords records{folder};

    bool complained_of(std::string_view words) {
        return std::ranges::any_of(folder.take_complaints(), [&](const std::string& text) {
            return text.find(words) != std::string::npos;
        });
    }
};

/// In a table of its own.
ui::Score numbered_score(int number) {
    return {.id = std::to_string(number),
            .table = {"stage " + std::to_string(number)},
            .initials = "ABC",
            .points = 100};
}

pid_t start_process(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

/// A write past this size kills the process there and then or, with the signal ignored, fails as on a full
/// disk.
void limit_files_to(rlim_t bytes, void (*on_excess)(int)) {
    std::signal(SIGXFSZ, on_excess);
    const rlimit limit{bytes, RLIM_INFINITY};
    setrlimit(RLIMIT_FSIZE, &limit);
}

}  // namespace

TEST_CASE("every setting survives a restart") {
    const ScratchFolder scratch;
    ui::Settings settings{.fullscreen = true,
                          .vsync = false,
                          .window_width = 1280,
                          .window_height = 720,
                          .rotation = 3,
                          .renderer = 1,
                          .music = 5,
                          .effects = 10,
                          .dead_zone = 35,
                          .rumble = 15,
                          .mouse_flight = true,
                          .game_speed = 55,
                          .auto_fire = true,
                          .auto_bomb = true,
                          .show_core = true,
                          .background = 20,
                          .shake = 25,
                          .flashes = 30,
                          .high_contrast = true,
                          .ships = {"lancer", "warden"},
                          .difficulty = Difficulty::hard,
                          .players = 2,
                          .initials = "X-1",
                          .mods = {"동굴 mod", "a\"b"}};
    settings.bindings.bind(view::BindingSet::keyboard, view::Action::fire, view::Key::x);
    Saves{scratch}.records.save_settings(settings);
    CHECK(Saves{scratch}.records.settings() == settings);
}

TEST_CASE("settings as people save them are read, and brought within range") {
    const ScratchFolder scratch;
    scratch.write(
        "settings.json",
        "\xEF\xBB\xBF{\"version\": 1.0,\r\n\"music\": 40.0, \"game_speed\": 1e300, \"rotation\": -4, "
        "\"new\": 1,"
        "\"initials\": \"too long\", \"bindings\": {\"keyboard\": {\"fire\": [\"q\", \"Pad A\", \"?!\"]}}}");
    ui::Settings expected{.music = 40};
    expected.bindings.of(view::BindingSet::keyboard, view::Action::fire) = {view::Key::q};
    CHECK(Saves{scratch}.records.settings() == expected);
}

TEST_CASE("a kill in mid-write loses nothing that was saved") {
    const rlim_t bytes = GENERATE(0, 1, 100, 400);
    const ScratchFolder scratch;
    Saves saves{scratch};
    saves.records.put_score(numbered_score(1));
    const int status = status_of(start_process([&] {
        limit_files_to(bytes, [](int) { std::raise(SIGKILL); });
        saves.records.put_score(numbered_score(2));
        return true;
    }));
    REQUIRE(WIFSIGNALED(status));
    CHECK(saves.records.scores().all() == std::vector{numbered_score(1)});
    saves.records.put_score(numbered_score(3));
    CHECK(Saves{scratch}.records.scores().all().size() == 2);
    CHECK(saves.folder.take_complaints().empty());
}

TEST_CASE("a full disk loses nothing, is reported, and the score is saved once there is room") {
    const ScratchFolder scratch;
    Saves saves{scratch};
    saves.records.put_score(numbered_score(1));
    saves.records.save_settings({.music = 5});
    const int status = status_of(start_process([&] {
        limit_files_to(64, SIG_IGN);
        saves.records.put_score(numbered_score(2));
        saves.records.save_settings({.music = 10});
        const bool kept = Saves{scratch}.records.scores().all().size() == 1;
        limit_files_to(RLIM_INFINITY, SIG_IGN);
        saves.records.put_score(numbered_score(3));
        return kept && saves.complained_of("cannot save");
    }));
    CHECK(status == 0);
    CHECK(saves.records.settings().music == 5);
    CHECK(saves.records.scores().all().size() == 3);
}

TEST_CASE("two copies at once lose no score and no progress") {
    const ScratchFolder scratch;
    const auto copy = [&](int first) {
        return start_process([&] {
            Saves saves{scratch};
            for (int number = first; number < first + 25; ++number) {
                saves.records.put_score(numbered_score(number));
                saves.records.reach({std::to_string(number)});
            }
            return true;
        });
    };
    for (const pid_t child : {copy(0), copy(100)}) CHECK(status_of(child) == 0);
    CHECK(Saves{scratch}.records.scores().all().size() == 50);
    CHECK(Saves{scratch}.records.progress().size() == 50);
}

TEST_CASE("a damaged file is set aside, named and never overwritten") {
    const std::string name = GENERATE("settings.json", "scores.json", "progress.json", "suspended.replay");
    const ScratchFolder scratch;
    const std::vector<std::string> damages{"", "{\"version\": 1, \"sco", "[]", std::string(100'000, '['),
                                           R"({"version": 1, "music": "loud", "scores": [3], "reached": 4})"};
    for (std::size_t i = 0; i < damages.size(); ++i) {
        scratch.write(name, damages[i]);
        Saves saves{scratch};
        saves.records.save_settings(saves.records.settings());
        saves.records.put_score(numbered_score(1));
        saves.records.reach({"stage1"});
        CHECK(saves.records.suspended().empty());
        CHECK(saves.complained_of(name + ".damaged-" + std::to_string(i + 1)));
        CHECK(Saves{scratch}.records.scores().all().size() == 1);
    }
    for (std::size_t i = 0; i < damages.size(); ++i) {
        CHECK(read_file(scratch.path() / (name + ".damaged-" + std::to_string(i + 1))) == damages[i]);
    }
}

TEST_CASE("a deeply nested value overflows nothing, wherever it stands") {
    const std::string nest = std::string(190'000, '[') + std::string(190'000, ']');
    const auto [name, before, after] = GENERATE(table<std::string, std::string, std::string>(
        {{"settings.json", R"("music": )", ""},
         {"settings.json", R"("vsync": )", ""},
         {"settings.json", R"("renderer": )", ""},
         {"settings.json", R"("ships": )", ""},
         {"settings.json", R"("mods": )", ""},
         {"settings.json", R"("bindings": {"pad": {"fire": )", "}}"},
         {"scores.json", R"("scores": )", ""},
         {"scores.json", R"("scores": [{"id": )", "}]"},
         {"progress.json", R"("reached": )", ""}}));
    const ScratchFolder scratch;
    scratch.write(name, R"({"version": 1, )" + before + nest + after + "}");
    Saves saves{scratch};
    saves.records.settings();
    saves.records.scores();
    saves.records.progress();
    CHECK(saves.complained_of(name + ".damaged-1"));
}

TEST_CASE("a file from a newer release is never written to") {
    const std::string name = GENERATE("settings.json", "scores.json", "progress.json");
    const ScratchFolder scratch;
    const std::string newer = R"({"version": 2, "music": "loud"})";
    scratch.write(name, newer);
    Saves saves{scratch};
    saves.records.save_settings({});
    saves.records.put_score(numbered_score(1));
    saves.records.reach({"stage1"});
    CHECK(read_file(scratch.path() / name) == newer);
    CHECK(saves.complained_of("newer"));
    CHECK(saves.records.scores().all().size() == 1);
    CHECK(saves.records.progress().size() == 1);
}

TEST_CASE("with no folder at all, records last for the sitting") {
    app::SaveFolder folder{std::nullopt};
    app::PlayerRecords records{folder};
    records.put_score(numbered_score(1));
    CHECK(records.scores().all().size() == 1);
    CHECK(records.replays().empty());
    CHECK(folder.take_complaints().size() == 1);
}

TEST_CASE("clearing out old replays spares those that are kept or hold a score") {
    const test::Home home;
    test::Rig rig{home};
    const ui::RunPtr run = rig.library.start({.stage = "calm"}, 1);
    const auto record = [&] {
        run->replay_name.clear();
        rig.records.record(*run);
        const auto file = home.saves / "replays/recent" / run->replay_name;
        return std::pair{run->replay_name, file};
    };
    const auto record_long_ago = [&] {
        const auto [name, file] = record();
        std::filesystem::last_write_time(file,
                                         std::filesystem::last_write_time(file) - std::chrono::hours{1});
        return name;
    };
    const std::string kept = record_long_ago(), scored = record_long_ago(), plain = record_long_ago();
    rig.records.keep_replay(kept, true);
    rig.records.put_score({.id = "1", .replay = scored});
    const bool scores_readable = GENERATE(true, false);
    if (!scores_readable) home.scratch.write("saves/scores.json", "{");
    for (std::size_t i = 0; i < app::recent_replay_limit; ++i) record();

    const std::vector<ui::ReplayEntry> left = rig.records.replays();
    CHECK(std::ranges::count(left, kept, &ui::ReplayEntry::name) == 1);
    CHECK(std::ranges::count(left, scored, &ui::ReplayEntry::name) == 1);
    CHECK(std::ranges::count(left, plain, &ui::ReplayEntry::name) == (scores_readable ? 0 : 1));
}
