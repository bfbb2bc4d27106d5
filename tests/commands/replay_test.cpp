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

TEST_CASE("a film is H.264, and its colours are BT.709 and say so") {
    const Terminal terminal;
    terminal.write("starwake/mods/green/stages/green.toml",
                   "[[wave]]\nat = 0.1\nmonster = 'slab'\nx = 100\ny = 450\n");
    terminal.write("starwake/mods/green/monsters/slab.toml", "size = [120, 120]\n");
    terminal.write(
        "starwake/mods/green/sprites/slab.svg",
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="120" height="120"><rect width="120" height="120" fill="#20C040"/></svg>)");
    REQUIRE(terminal.starwake("sim --mod starwake/mods/green --stage green --ticks 400 --record r.replay")
                .status == 0);
    REQUIRE(terminal.starwake("export r.replay f.mp4 --size 120x140 --from 5 --to 5.1").status == 0);
    CHECK(terminal
              .shell("ffprobe -v error -select_streams v -of csv=p=0 -show_entries "
                     "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries f.mp4")
              .out == "h264,yuv420p,tv,bt709,bt709,bt709\n");
    const std::string rgb = terminal
                                .shell(
                                    "ffmpeg -v error -i f.mp4 -frames:v 1 -vf scale=in_color_matrix=bt709 "
                                    "-pix_fmt rgb24 -f rawvideo -")
                                .out;
    int greens = 0;
    for (std::size_t i = 0; i + 2 < rgb.size(); i += 3) {
        const auto near = [&](std::size_t at, int value) {
            return std::abs(static_cast<unsigned char>(rgb[at]) - value) < 6;
        };
        greens += near(i, 0x20) && near(i + 1, 0xC0) && near(i + 2, 0x40) ? 1 : 0;
    }
    CHECK(greens > 100);
}

TEST_CASE("without libx264, export takes another H.264 encoder or else says so") {
    const Terminal terminal;
    terminal.starwake("sim --stage classic --ticks 60 --record r.replay");
    // This ffmpeg knows only the encoder in $KNOWN, and does its work with the real libx264.
    permissions(terminal.write("tools/ffmpeg", R"(#!/bin/sh
for word; do
    shift
    case $word in "$KNOWN") word=libx264;; *264*) word=unknown;; esac
    set -- "$@" "$word"
done
PATH=${PATH#*:} exec ffmpeg "$@"
)"),
                std::filesystem::perms::owner_all);
    const auto film_with = [&](const std::string& known) {
        return terminal.starwake("export r.replay f.mp4 --size 64x64 --to 0.2",
                                 "PATH=\"$PWD/tools:$PATH\" KNOWN=" + known);
    };
    const Finished refused = film_with("mpeg4");
    CHECK(refused.status == 1);
    CHECK(refused.says("no H.264 encoder"));
    CHECK_FALSE(exists(terminal.path() / "f.mp4"));
    CHECK(film_with("libopenh264").status == 0);
    CHECK(exists(terminal.path() / "f.mp4"));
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

TEST_CASE("version 1 SVG walls do not depend on what was in memory") {
    const std::string replay = (source_folder() / "tests/replays/v1-walls-svg.replay").string();
    // With this set, the GNU C library fills new memory with other bytes than zeros.
    for (const std::string filler : {"1", "170"})
        CHECK(Terminal{}.starwake("verify '" + replay + "'", "MALLOC_PERTURB_=" + filler).status == 0);
}
