#include "form_desk.hpp"
#include "support/catch.hpp"

namespace starwake::test {

using load::Kind;

TEST_CASE("the form of every one of the game's files draws, and changes nothing", "[forms]") {
    const Home home;
    FormDesk desk{home};
    const editor::Document& document = desk.state->document;
    const std::uint64_t revision = document.revision();
    desk.state->loading_paused = true;
    for (const Kind kind : load::all_kinds) {
        if (kind >= Kind::walls) break;
        for (const auto& [id, file] : document.files().all(kind)) {
            INFO(file.name);
            desk.state->open = {kind, id};
            desk.rig.frames(3);
            REQUIRE(desk.shows(kind == Kind::stage ? "cave  /  " + id : id + "the game's"));
            REQUIRE(desk.shows(kind == Kind::stage ? "Scroll speed" : "Back to"));
        }
    }
    CHECK(document.revision() == revision);
}

TEST_CASE("a number is typed or dragged in one step, and reset removes its key", "[forms]") {
    const Home home;
    home.scratch.write("cave/patterns/rain.toml", "# Mine\r\nform = \"ring\"\r\ncount = 12 # petals\r\n");
    FormDesk desk{home};
    const editor::FileId rain{Kind::pattern, "rain"};
    desk.open(rain.kind, rain.id);
    const gfx::Point count = desk.field_of("Count");
    desk.drag({count, count + gfx::Point{20, 0}, count + gfx::Point{40, 0}, count + gfx::Point{60, 0}});
    CHECK(desk.state->document.get(rain, {"count"})->number() > 15);
    desk.enter(count, "99999");
    CHECK(desk.toml(rain, {"count"}) == "10000");
    desk.key("Ctrl+Z");
    desk.key("Ctrl+Z");
    CHECK_FALSE(desk.state->document.has_unsaved());

    desk.enter(desk.field_of("Speed"), "1.125");
    CHECK(desk.state->document.text(rain)->text() ==
          "# Mine\r\nform = \"ring\"\r\ncount = 12 # petals\r\nspeed = 1.125\r\n");
    desk.choose_for("Speed", "Differ by difficulty");
    CHECK(desk.toml(rain, {"speed", "hard"}) == "1.125");
    desk.choose_for("Speed", "Reset to default");
    CHECK(desk.toml(rain, {"speed"}) == "unset");
}

TEST_CASE("a click on a key with no value starts typing, and the keys do not reach the tools", "[forms]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml",
                       "seconds = 20\nwave = [{ monster = \"faller\", count = 3 }]\n");
    FormDesk desk{home};
    const editor::FileId stage = desk.state->stage_file();
    desk.state->selection = {{stage, {"wave", 0}}};
    desk.move({5, 5});
    desk.enter(desk.place_of("0 with step"), "1.25");
    CHECK(desk.toml(stage, {"wave", 0, "gap"}) == "1.25");
}

TEST_CASE("the choice of music leaves out the tracks' layers", "[forms]") {
    const Home home;
    FormDesk desk{home};
    desk.click(desk.field_of("Music"));
    CHECK(desk.shows("boss1"));
    CHECK_FALSE(desk.shows(".layer"));
}

TEST_CASE("a key is found by search, and a fault shows at its field", "[forms]") {
    const Home home;
    home.scratch.write("cave/patterns/rain.toml", "count = 3\n");
    FormDesk desk{home};
    const editor::FileId rain{Kind::pattern, "rain"};
    desk.open(rain.kind, rain.id);
    CHECK_FALSE(desk.shows("Mirror"));
    desk.click("More keys");
    desk.answer("mirror image");
    CHECK(desk.toml(rain, {"mirror"}) == "true");

    desk.choose_for("Count", "Use a formula");
    desk.enter(desk.field_of("Count"), "$nonsense");
    REQUIRE(desk.has_errors());
    CHECK(desk.place_of("nonsense").y > desk.place_of("Count").y + 10);
    CHECK(desk.place_of("nonsense").y < desk.place_of("Speed").y);
}

TEST_CASE("the inspector changes all that is selected, and keys that cannot stand together give way",
          "[forms]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml", R"(seconds = 20
wave = [{ monster = "faller", at = 1, velocity = [0, 2] }, { monster = "gunner", at = 2 }, { monster = "faller", at = 3 }]
)");
    home.scratch.write("cave/paths/zigzag_mine.toml", "velocity = [1, 1]\n");
    FormDesk desk{home};
    const editor::FileId stage = desk.state->stage_file();
    desk.state->selection = {{stage, {"wave", 0}}, {stage, {"wave", 1}}};
    desk.move({5, 5});
    desk.enter(desk.field_of("Count"), "4");
    desk.click(desk.field_of("Path"));
    desk.answer("zigzag_m");
    for (const int wave : {0, 1}) {
        CHECK(desk.toml(stage, {"wave", wave, "count"}) == "4");
        CHECK(desk.toml(stage, {"wave", wave, "path"}) == "\"zigzag_mine\"");
        CHECK(desk.toml(stage, {"wave", wave, "velocity"}) == "unset");
    }
    CHECK(desk.toml(stage, {"wave", 1, "monster"}) == "\"gunner\"");
    CHECK(desk.toml(stage, {"wave", 2, "count"}) == "unset");
    CHECK_FALSE(desk.has_errors());
}

TEST_CASE("lists, pairs and names are edited, and what the loader refuses can be removed", "[forms]") {
    const Home home;
    home.scratch.write("cave/monsters/imp.toml",
                       "sprite = \"faller\"\nsize = 30\nhelth = 3\ndrops = \"score\"\n");
    FormDesk desk{home};
    const editor::FileId imp{Kind::monster, "imp"};
    desk.open(imp.kind, imp.id);
    REQUIRE(desk.has_errors());
    const float menu_x = 1600 - 32;
    desk.click({menu_x, desk.place_of("helth3").y});
    CHECK_FALSE(desk.has_errors());

    desk.choose_for("Size", "Use two");
    desk.enter(desk.field_of("Size"), "64");
    CHECK(desk.toml(imp, {"size"}) == "[64, 30]");
    desk.choose_for("Drops", "Add another");
    desk.click(desk.field_of("Drops"));
    desk.answer("power");
    CHECK(desk.toml(imp, {"drops"}) == R"(["power", "score"])");
    desk.click({menu_x - 18, desk.place_of("Drops").y});
    desk.click("Move down");
    CHECK(desk.toml(imp, {"drops"}) == R"(["score", "power"])");

    desk.click("More keys");
    desk.answer("variables");
    desk.click("Add a name");
    desk.answer("Hits Taken");
    CHECK(desk.toml(imp, {"variables", "hits_taken"}) == "0");

    desk.click("Add gun");
    desk.click({menu_x, desk.place_of("Gun 1").y});
    desk.click("Duplicate");
    CHECK(desk.toml(imp, {"gun", 1, "bullet"}) == "\"orb\"");
    CHECK_FALSE(desk.has_errors());
}

TEST_CASE("a form opens the way to a key that is asked for, and scrolls to it", "[forms]") {
    const Home home;
    std::string text = "sprite = \"faller\"\n";
    for (int phase = 1; phase <= 30; ++phase)
        text += "[[phase]]\nhealth = " + std::to_string(7000 + phase) + "\n";
    home.scratch.write("cave/monsters/imp.toml", text + "guard = 4.75\n");
    FormDesk desk{home, {}, {1280, 720}};
    desk.state->selection = {{{Kind::monster, "imp"}, {"phase", 29, "guard"}}};
    desk.open(Kind::monster, "imp");
    desk.rig.frames(3);
    CHECK(desk.place_of("4.75 s").y < 690);
}

TEST_CASE("changing one of the game's things copies it, and says so", "[forms]") {
    const Home home;
    FormDesk desk{home};
    const editor::FileId faller{Kind::monster, "faller"};
    desk.open(faller.kind, faller.id);
    desk.enter(desk.field_of("Health"), "77");
    CHECK(desk.state->document.is_in_mod(faller));
    CHECK(desk.shows("copied into your mod"));
    desk.click("Library");
    desk.click(desk.place_of("IN THIS MOD") + gfx::Point{0, 34}, input::MouseButton::second);
    desk.click("Revert to the game's");
    CHECK_FALSE(desk.state->document.has_unsaved());
}

TEST_CASE("typing into a colour replaces it", "[form]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml", "terrain.rock = '#564E62'\n");
    FormDesk desk{home};
    desk.click("Terrain");
    desk.click("#564E62");
    desk.type("#2E7080");
    desk.key("Enter");
    CHECK(desk.toml(desk.state->stage_file(), {"terrain", "rock"}) == "\"#2E7080\"");
}

}  // namespace starwake::test
