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
    app::PlayerSaves records{folder};

    void put_score(const play::Score& score) {
        records.put_score(score);
        records.flush();
    }

    /// Only a run unlocks anything.
    void unlock(const std::string& key) {
        records.begin_run({{.stages = {key}}}, {})(
            {.kind = play::Checkpoint::Kind::close, .segment = {{.stages = {key}}}, .unlocks = {key}});
        records.flush();
    }

    bool complained_of(std::string_view words) {
        records.flush();
        return std::ranges::any_of(folder.take_complaints(), [&](const std::string& text) {
            return text.find(words) != std::string::npos;
        });
    }
};

/// In a table of its own.
play::Score numbered_score(int number) {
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

/// A write past this size fails as it does on a full disk.
void limit_files_to(rlim_t bytes) {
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
                          .window_position = {{-1500, 40}},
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
    settings.bindings.bind(input::BindingSet::keyboard, input::Action::fire, input::Scancode::x);
    Saves{scratch}.records.save_settings(settings);
    CHECK(Saves{scratch}.records.settings() == settings);
}

TEST_CASE("a window that was never sized or moved stays automatic after a restart") {
    const ScratchFolder scratch;
    Saves{scratch}.records.save_settings({.music = 5});
    CHECK(Saves{scratch}.records.settings() == ui::Settings{.music = 5});
}

TEST_CASE("settings as people save them are read, and brought within range") {
    const ScratchFolder scratch;
    scratch.write(
        "settings.json",
        "\xEF\xBB\xBF{\"version\": 1.0,\r\n\"music\": 40.0, \"game_speed\": 1e300, \"rotation\": -4, "
        "\"new\": 1,"
        "\"initials\": \"too long\", \"bindings\": {\"keyboard\": {\"fire\": [\"q\", \"Pad A\", \"?!\"]}}}");
    ui::Settings expected{.music = 40};
    expected.bindings.of(input::BindingSet::keyboard, input::Action::fire) = {input::Scancode::q};
    CHECK(Saves{scratch}.records.settings() == expected);
}

TEST_CASE("settings from before there was a burn lose no control to it") {
    using namespace input;
    const ScratchFolder scratch;
    scratch.write("settings.json", R"({"version": 1, "bindings": {"keyboard": {"fire": ["C", ","]},
        "second_keyboard": {"bomb": ["V"]}, "pad": {"focus": ["Pad Y"]}}})");
    const Bindings bindings = Saves{scratch}.records.settings().bindings;
    CHECK(bindings.of(BindingSet::keyboard, Action::fire) ==
          std::vector<Control>{Scancode::c, Scancode::comma});
    CHECK(bindings.of(BindingSet::keyboard, Action::burn) == std::vector<Control>{Scancode::f});
    CHECK(bindings.of(BindingSet::second_keyboard, Action::burn) == std::vector<Control>{Scancode::period});
    CHECK(bindings.of(BindingSet::pad, Action::burn) == std::vector<Control>{PadButton::west});
}

TEST_CASE("a kill at any moment of saving loses nothing that was saved") {
    const ScratchFolder scratch;
    Rng rng{1};
    std::size_t saved = 0;
    for (int kills = 0; kills < 25; ++kills) {
        const pid_t child = start_process([&]() -> bool {
            Saves saves{scratch};
            for (auto number = static_cast<int>(saved);; ++number) saves.put_score(numbered_score(number));
        });
        usleep(rng.between(0, 20'000));
        kill(child, SIGKILL);
        REQUIRE(WIFSIGNALED(status_of(child)));
        Saves saves{scratch};
        const play::ScoreBook book = saves.records.scores();
        CHECK(book.all().size() >= std::exchange(saved, book.all().size()));
        for (std::size_t number = 0; number < saved; ++number)
            REQUIRE(book.rank(numbered_score(static_cast<int>(number))) == 1);
        CHECK_FALSE(saves.complained_of(""));
    }
}

TEST_CASE("what a kill left half written is removed at the next start") {
    const ScratchFolder scratch;
    scratch.write("replays/recent/.starwake-77-0.tmp", "half");
    Saves{scratch}.records.flush();
    CHECK(std::filesystem::is_empty(scratch.path() / "replays/recent"));
}

TEST_CASE("a full disk loses nothing, is reported, and the score is saved once there is room") {
    const ScratchFolder scratch;
    Saves{scratch}.put_score(numbered_score(1));
    Saves{scratch}.records.save_settings({.music = 5});
    const int status = status_of(start_process([&] {
        Saves saves{scratch};
        limit_files_to(64);
        saves.put_score(numbered_score(2));
        saves.records.save_settings({.music = 10});
        saves.records.flush();
        const bool kept = Saves{scratch}.records.scores().all().size() == 1;
        limit_files_to(RLIM_INFINITY);
        saves.put_score(numbered_score(3));
        return kept && saves.complained_of("cannot save");
    }));
    CHECK(status == 0);
    Saves saves{scratch};
    CHECK(saves.records.settings().music == 5);
    CHECK(saves.records.scores().all().size() == 3);
}

TEST_CASE("two copies at once lose no score and no progress") {
    const ScratchFolder scratch;
    const auto copy = [&](int first) {
        return start_process([&] {
            Saves saves{scratch};
            for (int number = first; number < first + 25; ++number) {
                saves.put_score(numbered_score(number));
                saves.unlock(std::to_string(number));
            }
            return true;
        });
    };
    for (const pid_t child : {copy(0), copy(100)}) CHECK(status_of(child) == 0);
    CHECK(Saves{scratch}.records.scores().all().size() == 50);
    CHECK(Saves{scratch}.records.unlocks().size() == 50);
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
        saves.put_score(numbered_score(1));
        saves.unlock("stage1");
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
    saves.records.unlocks();
    CHECK(saves.complained_of(name + ".damaged-1"));
}

TEST_CASE("a file from a newer release is never written to") {
    const std::string name = GENERATE("settings.json", "scores.json", "progress.json");
    const ScratchFolder scratch;
    const std::string newer = R"({"version": 4, "music": "loud"})";
    scratch.write(name, newer);
    Saves saves{scratch};
    saves.records.save_settings({});
    saves.put_score(numbered_score(1));
    saves.unlock("stage1");
    CHECK(read_file(scratch.path() / name) == newer);
    CHECK(saves.complained_of("newer"));
    CHECK(saves.records.scores().all().size() == 1);
    CHECK(saves.records.unlocks().size() == 1);
}

TEST_CASE("with no folder at all, records last for the sitting") {
    app::SaveFolder folder{std::nullopt};
    app::PlayerSaves records{folder};
    records.put_score(numbered_score(1));
    CHECK(records.scores().all().size() == 1);
    CHECK(records.replays().empty());
    CHECK(folder.take_complaints().size() == 1);
}
