#include "program.hpp"
#include "support/zip_writer.hpp"

namespace starwake::test {
namespace {

struct WithZip : Terminal {
    WithZip() {
        write(
            "cave.zip",
            zip_of({{"cave/stages/a.toml", "seconds = 1\nwave = { monster = 'blob', x = 50, y = 99 }"},
                    {"cave/stages/b.toml", "seconds = 1"},
                    {"cave/monsters/blob.toml"},
                    {"cave/sprites/blob.svg",
                     "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>"}}));
    }
};

}  // namespace

TEST_CASE("check takes a zip, and flies the stage that is named", "[shared]") {
    const WithZip terminal;
    CHECK(terminal.starwake("check cave.zip --fly").out ==
          "0 faults, 0 warnings; the autopilot flew 2 stages\n");
    CHECK(terminal.starwake("check cave.zip --fly --stage B").out.ends_with("flew 1 stage\n"));
    CHECK(terminal.starwake("check cave.zip --fly --stage nowhere").says("no stage \"nowhere\""));
    CHECK(terminal.starwake("check cave.zip --stage b").status == 2);
}

TEST_CASE("export refuses to draw stand-ins for a mod that it cannot find", "[shared]") {
    const WithZip terminal;
    REQUIRE(terminal.starwake("sim --mod cave.zip --stage a --record a.replay").status == 0);
    const std::string film = "export a.replay a.gif --to 0.1 --size 64x64";
    const Finished without = terminal.starwake(film);
    CHECK(without.status == 1);
    CHECK(without.says("mod \"cave\" is not to be found"));
    CHECK_FALSE(std::filesystem::exists(terminal.path() / "a.gif"));
    CHECK(terminal.starwake(film + " --mod cave.zip").status == 0);
    CHECK(terminal.starwake(film, "mkdir -p starwake/mods && mv cave.zip starwake/mods &&").status == 0);
}

TEST_CASE("No output replaces a zip or joins a mod's subfolder", "[shared]") {
    const WithZip terminal;
    CHECK(
        terminal.starwake("sim --mod cave.zip --ticks 1 --record cave.zip").says("would replace the input"));
    terminal.write("outer/inner/stages/a.toml", "");
    CHECK(terminal.starwake("sim --mod outer --ticks 1 --screenshot outer/inner/sprites/new/a.png")
              .says("would be read as part of"));
}

}  // namespace starwake::test
