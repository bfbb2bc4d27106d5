#include <starwake/app/check.hpp>
#include <starwake/app/game_data.hpp>
#include <starwake/platform/images.hpp>

#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {
namespace {

namespace fs = std::filesystem;

bool mentions(const std::string& text, std::string_view part) {
    UNSCOPED_INFO(text);
    return text.find(part) != std::string::npos;
}

/// 60 by 200 px of white, with a band of a paint program's red across it from `left` to `right`.
std::string painted_band(int left, int right) {
    gfx::Bitmap image{60, 200, {255, 255, 255, 255}};
    for (int y = 100; y < 110; ++y) {
        for (int x = left; x < right; ++x) image.at(x, y) = {237, 28, 36, 255};
    }
    return platform::encode_png(image);
}

std::string refusal_to_load(const fs::path& mod) {
    try {
        app::GameData data{{mod}};
        app::prepare_run(data, {.stage = "cave"}, 1);
        return {};
    } catch (const app::BadInput& fault) {
        return fault.what() + std::string{"\n"};
    }
}

}  // namespace

TEST_CASE("The game's own assets pass the check with no warning") {
    CHECK(app::check_mod({}).diagnostics.text() == "");
}

TEST_CASE("A new mod passes the check, and the autopilot flies its stage untouched") {
    const ScratchFolder scratch;
    const fs::path mod = scratch.path() / path_from_utf8("새 폴더/my mod");
    CHECK(app::run_new_mod({mod}) == 0);
    const app::CheckReport report = app::check_mod({mod, true});
    CHECK(report.diagnostics.text() == "");
    CHECK(report.stages_flown == 1U);
}

TEST_CASE("new-mod copies the game's assets by file, ID or folder") {
    const ScratchFolder mod;
    app::run_new_mod({mod.path(), {"Stages/Classic", "sprites/faller.svg", "rules"}});
    app::run_new_mod({mod.path(), {"weaver", "pickups/"}});
    for (const char* name : {"stages/classic.toml", "stages/classic.png", "sprites/faller.svg", "rules.toml",
                             "monsters/weaver.toml", "sprites/weaver.svg", "pickups/bomb.toml"}) {
        CHECK(read_file(mod.path() / name) == read_file(app::game_assets() / name));
    }
    CHECK_FALSE(fs::exists(mod.path() / "monsters/faller.toml"));
}

TEST_CASE("new-mod copies the font with its licence, unless the mod has a font") {
    const std::string request = GENERATE("font", "fonts", "fonts/font", "fonts/font.ttf");
    const ScratchFolder mod;
    app::run_new_mod({mod.path(), {request}});
    CHECK(read_file(mod.path() / "fonts/font.ttf") == read_file(app::font_of({})));
    CHECK(mentions(read_file(mod.path() / "fonts/font-license.txt"), "OFL"));

    const ScratchFolder other;
    other.write("fonts/mine.otf", "mine");
    CHECK_THROWS_AS(app::run_new_mod({other.path(), {request}}), app::BadInput);
}

TEST_CASE("new-mod makes nothing if it would replace something or cannot find what to copy") {
    const ScratchFolder mod;
    const fs::path mine = mod.write("Sprites/FALLER.png", "mine");
    CHECK_THROWS_AS(app::run_new_mod({mod.path()}), app::BadInput);
    CHECK_THROWS_AS(app::run_new_mod({mod.path(), {"faller"}}), app::BadInput);
    CHECK_THROWS_AS(app::run_new_mod({mine}), app::BadInput);
    CHECK_THROWS_AS(app::run_new_mod({mod.path() / "new", {"../font.ttf"}}), app::BadInput);
    CHECK_THROWS_WITH(app::run_new_mod({mod.path() / "new", {"sprites/faler"}}),
                      "starwake: the game has no asset \"sprites/faler\"; did you mean \"sprites/faller\"?");
    CHECK(std::distance(fs::recursive_directory_iterator{mod.path()}, {}) == 2);
    CHECK(read_file(mine) == "mine");
}

TEST_CASE("Damaged files of every sort are reported together, and in the same words when playing") {
    const ScratchFolder mod;
    const std::string image = painted_band(0, 20);
    const std::vector<std::string> names{"sprites/a.png", "sprites/b.svg",   "sounds/a.wav",  "music/a.ogg",
                                         "fonts/a.ttf",   "monsters/a.toml", "patterns/a.xml"};
    for (const std::string& name : names) mod.write(name, image.substr(0, image.size() / 2));
    mod.write("stages/cave.toml", "");
    const std::string report = app::check_mod({mod.path()}).diagnostics.text();
    for (const std::string& name : names) CHECK(mentions(report, fs::path{name}.filename().string() + ":"));
    CHECK(refusal_to_load(mod.path()) == report);
}

TEST_CASE("A damaged wall image is reported in the same words when its stage is played") {
    const ScratchFolder mod;
    mod.write("stages/cave.toml", "");
    mod.write("stages/cave.png", painted_band(0, 20).substr(0, 60));
    const std::string report = app::check_mod({mod.path()}).diagnostics.text();
    CHECK(mentions(report, "cave.png:1: "));
    CHECK(refusal_to_load(mod.path()) == report);
}

TEST_CASE("A run has the walls as they were last saved, though the rest was read before") {
    const ScratchFolder mod;
    mod.write("stages/cave.toml", "");
    mod.write("stages/cave.png", "");
    app::GameData data{{mod.path()}};
    mod.write("stages/cave.png", painted_band(0, 20));
    const sim::Setup setup = app::prepare_run(data, {.stage = "cave"}, 1);
    CHECK(data.content().stages[setup.stages.front()].walls->at(0, 1050) == Wall::rock);
}

TEST_CASE("A missing route fails the check but does not stop play, and flying shows the pin") {
    const ScratchFolder mod;
    mod.write("stages/cave.toml", "scroll_speed = 240\nseconds = 8");
    mod.write("stages/cave.png", painted_band(0, 60));
    const app::CheckReport report = app::check_mod({mod.path(), true});
    CHECK(report.diagnostics.has_errors());
    CHECK(mentions(report.diagnostics.text(), "y = 110 in stages/cave.png"));
    CHECK(mentions(report.diagnostics.text(), "the autopilot was"));
    CHECK(refusal_to_load(mod.path()).empty());
}

TEST_CASE("Warnings do not fail the check") {
    const ScratchFolder mod;
    mod.write("stages/cave.toml", "");
    mod.write("stages/cave.png", painted_band(0, 0));
    mod.write("sprites/a.SVG", "<svg viewBox='0 0 9 9'>\n<text>a</text></svg>");
    const load::Diagnostics report = app::check_mod({mod.path()}).diagnostics;
    CHECK_FALSE(report.has_errors());
    CHECK(mentions(report.text(), "cave.png:1: warning: this image has no walls"));
    CHECK_FALSE(mentions(report.text(), "a.SVG"));
}

}  // namespace starwake::test
