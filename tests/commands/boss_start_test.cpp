#include "program.hpp"

namespace starwake::test {

TEST_CASE("sim starts at a boss's phase, as an assisted run whose replay verifies") {
    const Terminal terminal;
    terminal.write("mod/monsters/duke.toml",
                   "role = 'boss'\nsprite = 'faller'\nphase = [{ health = 11 }, { health = 22 }]");
    terminal.write("mod/stages/court.toml",
                   "wave = { at = 50, monster = 'duke', x = 100, y = 100, hold = true }");
    const std::string sim = "sim --mod mod --stage court --ticks 70 ";
    const auto lines = terminal.starwake(sim + "--boss duke --phase 2 --trace --record run.replay").lines();
    REQUIRE(lines.size() > 2);
    CHECK(lines[lines.size() - 2]["monsters"][0]["health"] == 22);
    CHECK(lines.back()["assisted"] == true);
    CHECK(terminal.starwake("verify run.replay").lines().back() == lines.back());
    CHECK(terminal.starwake(sim + "--phase 3").says("the last phase of \"duke\" is 2"));
    CHECK(terminal.starwake(sim + "--boss earl").says("there are duke"));
}

}  // namespace starwake::test
