#include "program.hpp"

using namespace starwake;

TEST_CASE("Japanese, Korean and Chinese show in a stage's title and hint, with no fonts installed") {
    const test::Terminal terminal;
    terminal.write("fonts.conf", "<fontconfig/>");
    const auto picture_of = [&](const std::string& stage) {
        terminal.write("mod/stages/show.toml", stage);
        const test::Finished run =
            terminal.starwake("sim --mod mod --stage show --ticks 90 --screenshot show.png",
                              "FONTCONFIG_FILE=\"$PWD/fonts.conf\"");
        REQUIRE(run.status == 0);
        return test::read_file(terminal.path() / "show.png");
    };
    const std::string stage = R"(name = "紅い谷"
subtitle = "협곡 / 峡谷 / Ущелье"
[[notice]]
text = "岩の陰に隠れて {fire}"
)";
    const std::string whole = picture_of(stage);
    // An ideographic space is as wide as each of these, so only their ink can tell the pictures apart.
    for (const std::string_view character : {"紅", "협", "峡", "の"}) {
        CAPTURE(character);
        const bool drawn = picture_of(std::string{stage}.replace(stage.find(character), character.size(),
                                                                 "\u3000")) != whole;
        CHECK(drawn);
    }
}
