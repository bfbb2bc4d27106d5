#include "program.hpp"

using namespace starwake::test;

TEST_CASE("a locale with a decimal comma changes nothing that is read or written") {
    const Terminal terminal;
    REQUIRE(terminal.shell("localedef -i de_DE -f ISO-8859-1 ./de_DE").status == 0);
    const std::string german = "LOCPATH=\"$PWD\" LC_ALL=de_DE";
    REQUIRE(terminal.shell(german + " locale decimal_point").out == ",\n");

    const std::string run = "sim --stage stage1 --ticks 200 --input novice --trace --screenshot ";
    const Finished usual = terminal.starwake(run + "usual.png", "LC_ALL=C");
    REQUIRE(usual.status == 0);
    CHECK((terminal.starwake(run + "german.png", german).out == usual.out));
    CHECK((read_file(terminal.path() / "german.png") == read_file(terminal.path() / "usual.png")));

    terminal.write("p.toml", "speed = '1.5 + $rank'");
    CHECK(terminal.starwake("pattern p.toml --trace --ticks 1 --rank 0.25", german).lines().at(0)["speed"] ==
          1.75);
}

TEST_CASE("an install that was moved runs through a link, from any folder") {
    const Terminal terminal;
    const std::string install =
        "cmake --install '" + build_folder().string() + "' --component game --prefix first";
    REQUIRE(
        terminal.shell(install + " && mv first 'Παιχνίδια 게임' && ln -s \"$PWD\"/*' '*/bin/starwake link")
            .status == 0);
    const std::string run = "sim --stage classic --ticks 60";
    const Finished moved = terminal.shell("cd / && \"$HOME/link\" " + run);
    CHECK(moved.status == 0);
    CHECK(moved.out == terminal.starwake(run).out);
}
