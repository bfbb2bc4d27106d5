#include <starwake/platform/images.hpp>

#include "program.hpp"

using namespace starwake;
using namespace starwake::test;

TEST_CASE("help and the version succeed, and wrong usage is status 2") {
    const Terminal terminal;
    CHECK(terminal.starwake("--version").out.starts_with("starwake 2."));
    CHECK(terminal.starwake("sim --help").out.find("--screenshot") != std::string::npos);
    for (const char* wrong : {"fly", "sim --ticks -1", "sim --ticks 1e3", "sim --players 3", "sim --seed -1",
                              "sim --difficulty brutal", "sim --size 10x10", "play --at nan", "verify",
                              "sim --screenshot a.png --size 99999x1", "pattern a.xml --rank 2"}) {
        INFO(wrong);
        const Finished run = terminal.starwake(wrong);
        CHECK(run.status == 2);
        CHECK(run.out.empty());
    }
}

TEST_CASE("an unknown name is status 1, with the nearest right one") {
    const Finished run = Terminal{}.starwake("sim --stage clasic");
    CHECK(run.status == 1);
    CHECK(run.says("did you mean \"classic\""));
}

TEST_CASE("the trace shows each tick, and ends with the summary") {
    const Terminal terminal;
    terminal.write("keys.txt", "30 left fire 2:right\n10\n80 left\n");
    const auto lines = terminal.starwake("sim --stage Classic --ticks 130 --trace --input keys.txt").lines();
    REQUIRE(lines.size() == 131);
    CHECK(lines[0]["tick"] == 1);
    CHECK(lines[0]["shots"] == nlohmann::json::parse(R"([{"key":1,"x":297,"y":570}])"));
    CHECK(lines[39]["ships"][0]["x"] == 210);
    CHECK(lines[100]["events"][0] == nlohmann::json::parse(R"({"type":"wall_contact","side":"left"})"));
    CHECK(lines[100]["monsters"][0]["kind"] == "faller");
    CHECK_FALSE(lines[100]["monsters"][0].contains("aim"));
    CHECK(lines[125]["events"].empty());
    CHECK(lines[130]["outcome"] == "running");
    CHECK(lines[130] ==
          terminal.starwake("sim --stage classic --ticks 130 --input keys.txt --seed 01").lines().back());
}

TEST_CASE("an input file reads the same however it was saved, and every fault in it has its line") {
    const Terminal terminal;
    terminal.write("clean.txt", "30 left fire\n10\n5 2:up\n");
    terminal.write("messy.txt", "\xEF\xBB\xBF# warm up\r\n 30.0\tLeft  FIRE \r\n\r\n10\r5 2:Up");
    const std::string run = "sim --stage classic --players 2 --ticks 60 --input ";
    CHECK(terminal.starwake(run + "messy.txt").lines().at(0) ==
          terminal.starwake(run + "clean.txt").lines().at(0));

    terminal.write("bad.txt", "10 left\n1.5 left\n3 frie\n");
    const Finished bad = terminal.starwake(run + "bad.txt");
    CHECK(bad.status == 1);
    CHECK(bad.says("bad.txt:2: a line starts with a whole number"));
    CHECK(bad.says("bad.txt:3: \"frie\" is not a button"));
    CHECK(terminal.starwake(run + "absent.txt").says("absent.txt:1: "));
}

TEST_CASE("an ID stays text in the trace") {
    const Terminal terminal;
    terminal.write("mod/monsters/a\"b 한.toml", "sprite = 'faller'");
    terminal.write("mod/stages/s.toml", "wave = [{ at = 0, monster = 'a\"b 한', y = 100 }]");
    CHECK(
        terminal.starwake("sim --mod mod --stage s --ticks 1 --trace").lines().at(0)["monsters"][0]["kind"] ==
        "a\"b 한");
}

TEST_CASE("a broken asset is named with its line, and is status 1") {
    const Terminal terminal;
    const auto [file, bytes, place] = GENERATE(table<std::string, std::string, std::string>(
        {{"mod/monsters/faller.toml", "\nhealth = 'lots'", "faller.toml:2: "},
         {"mod/sprites/faller.png", "not a picture", "faller.png:1: "},
         {"mod/sounds/hit.wav", "not a sound", "hit.wav:1: "},
         {"mod/stages/classic.png", "\x89PNG\r\n\x1a\n", "classic.png:1: "}}));
    terminal.write(file, bytes);
    const Finished run = terminal.starwake("sim --mod mod --stage classic --ticks 1");
    CHECK(run.status == 1);
    CHECK(run.says(place));
}

TEST_CASE("a screenshot has the size asked for, and changes nothing in the run") {
    const Terminal terminal;
    const std::string run = "sim --stage stage1 --ticks 400 --input novice";
    CHECK(terminal.starwake(run + " --screenshot s.png --size 640x360 --every 300").lines().at(0) ==
          terminal.starwake(run).lines().at(0));
    for (const char* name : {"s.png", "s-000300.png"}) {
        const gfx::Bitmap picture = platform::decode_image(read_file(terminal.path() / name));
        CHECK(picture.width == 640);
        CHECK(picture.height == 360);
    }
}
