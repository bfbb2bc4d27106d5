#include "program.hpp"

using namespace starwake::test;

TEST_CASE("a monster that launches itself draws a warning from check and sim, and fails check --fly") {
    const Terminal terminal;
    terminal.write(
        "mod/monsters/germ.toml",
        "sprite = 'faller'\ngun = { launch = 'germ', delay = 0, every = 0.017, both_sides = true }");
    terminal.write("mod/stages/plague.toml", "seconds = 0.25\nwave = { monster = 'germ', x = 50, y = 50 }");

    const Finished checked = terminal.starwake("check mod");
    CHECK(checked.status == 0);
    CHECK(checked.says("germ.toml:2: warning"));

    const Finished flown = terminal.starwake("check mod --fly");
    CHECK(flown.status == 1);
    CHECK(flown.says("monsters never appeared"));

    const Finished run = terminal.starwake("sim --mod mod --stage plague");
    CHECK(run.status == 0);
    CHECK(run.says("monsters never appeared"));
    CHECK(run.lines().size() == 1);
}
