#include "program.hpp"

using namespace starwake::test;

TEST_CASE("a replay verifies after its mod is gone, with the summary of the run") {
    const Terminal terminal;
    REQUIRE(terminal.starwake("new-mod mod").status == 0);
    const std::string run =
        GENERATE("--stage hello", "--stage endless --players 2 --ship lancer --seed 5", "--difficulty hard");
    const Finished recorded =
        terminal.starwake("sim --mod mod --input novice --ticks 4000 --record r.replay " + run);
    REQUIRE(recorded.status == 0);
    std::filesystem::remove_all(terminal.path() / "mod");
    const Finished verified = terminal.starwake("verify r.replay");
    CHECK(verified.status == 0);
    CHECK(verified.out == recorded.out);
}

TEST_CASE("a replay that is cut off is refused") {
    const Terminal terminal;
    terminal.starwake("sim --stage classic --ticks 60 --record r.replay");
    terminal.write("cut.replay", read_file(terminal.path() / "r.replay").substr(0, 500));
    const Finished run = terminal.starwake("verify cut.replay");
    CHECK(run.status == 1);
    CHECK(run.says("cut.replay:1: this replay is cut off"));
}

TEST_CASE("the kept replays of every format version still verify") {
    int kept = 0;
    for (const auto& file : std::filesystem::directory_iterator{source_folder() / "tests" / "replays"}) {
        if (file.path().extension() != ".replay") continue;
        const Finished run = Terminal{}.starwake("verify '" + file.path().string() + "'");
        INFO(file.path() << run.err);
        CHECK(run.status == 0);
        ++kept;
    }
    CHECK(kept >= 22);
}

TEST_CASE("export makes a film with sound or a GIF, under any name") {
    const Terminal terminal;
    terminal.starwake("sim --stage classic --ticks 300 --record r.replay");
    const std::string probe = "ffprobe -v error -show_entries stream=codec_type,width,nb_frames -of csv=p=0 ";
    REQUIRE(
        terminal.starwake("export r.replay --size 120x140 --from 1 --to 2 -- '-a; b:%d$(c).MP4'").status ==
        0);
    const std::string streams = terminal.shell("cp ./*.MP4 f.mp4; " + probe + "f.mp4").out;
    CHECK(streams.find("video,120,60") != std::string::npos);
    CHECK(streams.find("audio") != std::string::npos);

    const Finished gif = terminal.starwake("export r.replay g.gif --size 120x140 --to 1");
    CHECK(gif.says("100%"));
    CHECK(terminal.shell(probe + "g.gif").out == "video,120,20\n");
    CHECK(terminal.shell("ls -A | grep -c '^.starwake-'").out == "0\n");
}

TEST_CASE("without ffmpeg, export says so and leaves an older file alone") {
    const Terminal terminal;
    terminal.starwake("sim --stage classic --ticks 60 --record r.replay");
    terminal.write("old.mp4", "precious");
    const Finished run = terminal.starwake("export r.replay old.mp4", "PATH=/nowhere");
    CHECK(run.status == 1);
    CHECK(run.says("ffmpeg is needed"));
    CHECK(read_file(terminal.path() / "old.mp4") == "precious");
}

TEST_CASE("the summary says what was played") {
    const Terminal terminal;
    terminal.write("in.txt", "1 2:start\n");
    const nlohmann::json summary =
        terminal.starwake("sim --stage stage2 --ship lancer --difficulty hard --ticks 9 --input in.txt")
            .lines()
            .back();
    const nlohmann::json expected{
        {"mode", "stage"},      {"difficulty", "hard"}, {"ships", {"lancer", "lancer"}},
        {"stages", {"stage2"}}, {"continues", 0},       {"assisted", false},
        {"stock", true}};
    for (const auto& [key, value] : expected.items()) CHECK(summary.at(key) == value);
    CHECK(terminal.starwake("sim --ticks 9 --invulnerable").lines().back().at("assisted") == true);
}

TEST_CASE("verify tells altered rules and a false score") {
    const auto verify = [](const char* name) {
        return Terminal{}.starwake("verify '" + (source_folder() / "tests/forged" / name).string() + "'");
    };
    CHECK(verify("altered-rules.replay").lines().back().at("stock") == false);
    const Finished boast = verify("false-score.replay");
    CHECK(boast.status == 1);
    CHECK(boast.says("it claims 9999999 points"));
}
