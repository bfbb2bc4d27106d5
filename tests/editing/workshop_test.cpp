#include <starwake/app/check.hpp>
#include <starwake/load/manifest.hpp>
#include <starwake/platform/images.hpp>
#include <starwake/view/theme.hpp>

#include "form_desk.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {
namespace {

using load::Kind;

/// Returns where the last small shape of this colour is drawn.
gfx::Point handle_in(const Desk& desk, gfx::Colour colour) {
    const gfx::DrawList& picture = desk.rig.desktop.picture;
    std::optional<gfx::Point> found;
    for (const gfx::DrawCommand& command : picture.commands) {
        const bool is_handle =
            command.shape == gfx::Shape::ring ||
            (command.shape == gfx::Shape::box && std::abs(command.size.width - command.size.height) <= 1);
        if (command.tint == colour && is_handle && command.size.width > 8)
            found = picture.centres.at(command.first);
    }
    return found.value();
}

}  // namespace

TEST_CASE("a boss is made, and a pattern for its gun, and the way leads back", "[workshop]") {
    const Home home;
    FormDesk desk{home};
    desk.click("File");
    desk.click("New boss");
    desk.answer("Big Bad");
    const editor::FileId boss{Kind::monster, "big_bad"};
    REQUIRE(desk.state->open == boss);
    desk.click("Phase 2");
    desk.click(desk.field_of("Pattern"));
    desk.click("New pattern");
    desk.answer("Petals");
    CHECK(desk.state->open == editor::FileId{Kind::pattern, "petals"});
    CHECK(desk.toml(boss, {"phase", 1, "gun", 0, "pattern"}) == "\"petals\"");
    desk.await("Bullets: 12");
    desk.click("Back to big_bad");
    CHECK(desk.state->open == boss);
    desk.key("Alt+Left");
    CHECK_FALSE(desk.state->open);
    CHECK(desk.shows("Scroll speed"));
    CHECK_FALSE(desk.has_errors());
}

TEST_CASE("a stage is duplicated and deleted from the list of stages", "[workshop]") {
    const Home home;
    FormDesk desk{home};
    const auto choose = [&](std::string_view stage, std::string_view item) {
        desk.click(desk.place_of(stage), input::MouseButton::second);
        desk.click(item);
    };
    const editor::FileId copy{Kind::stage, "twin"};
    desk.click("Stages");
    choose("Outer Drift", "Duplicate");
    desk.answer("Twin");
    REQUIRE(desk.state->stage_file() == copy);
    desk.state->document.set(copy, {"name"}, "Sibling");
    desk.await("Sibling");
    desk.state->choose_stage("cave");
    desk.settle();
    choose("Sibling", "Delete");
    CHECK_FALSE(desk.state->document.exists(copy));
}

TEST_CASE("a gun and the hitbox are dragged on the picture, and a phase is added", "[workshop]") {
    const Home home;
    home.scratch.write("cave/monsters/imp.toml",
                       "sprite = \"faller\"\nsize = 100\nhealth = 9\nbullet = \"orb\"\ndelay = 99\n");
    FormDesk desk{home};
    const editor::FileId imp{Kind::monster, "imp"};
    desk.open(imp.kind, imp.id);
    desk.await("Drag guns");
    const gfx::Point gun = handle_in(desk, view::theme::fire), corner = handle_in(desk, view::theme::hostile);
    const float zoom = (gun.x - corner.x) / 50;
    desk.drag({gun, gun + gfx::Point{10, 10}, gun + gfx::Point{20, 30} * zoom});
    CHECK(desk.state->document.get(imp, {"gun", 0, "offset", 0})->number() == Approx(20).margin(1));
    CHECK(desk.state->document.get(imp, {"gun", 0, "offset", 1})->number() == Approx(30).margin(1));
    CHECK(desk.toml(imp, {"gun", 0, "delay"}) == "99");
    desk.key("Ctrl+Z");
    CHECK_FALSE(desk.state->document.has_unsaved());

    desk.drag({corner, corner + gfx::Point{400, 10 * zoom}});
    CHECK(desk.toml(imp, {"inset", 0}) == "49");
    desk.click("Add phase");
    desk.click("Add part");
    desk.click("Add gun");
    CHECK(desk.toml(imp, {"phase", 0, "health"}) == "9");
    CHECK(desk.toml(imp, {"phase", 1, "part", 0, "monster"}) != "unset");
    CHECK(desk.toml(imp, {"phase", 1, "gun", 1, "bullet"}) != "unset");
    CHECK_FALSE(desk.has_errors());
}

TEST_CASE("every kind that is new has a preview", "[workshop]") {
    const Home home;
    FormDesk desk{home};
    for (const char* command : {"New monster", "New path", "New bullet", "New ship", "New pickup"}) {
        desk.click("File");
        desk.click(command);
        desk.answer("mine");
        desk.await("Bullets: ");
        desk.rig.wait(0.5);
        CHECK_FALSE(desk.shows("fault"));
    }
}

TEST_CASE("a dropped picture joins the mod, and a bad file does not", "[workshop]") {
    const Home home;
    FormDesk desk{home};
    for (const char* name : {"broken.png", "broken.wav", "notes.txt"}) {
        home.scratch.write(name, "nothing of the sort");
        desk.drop(home.scratch.path() / name);
        CHECK(desk.state->message.is_error);
        CHECK(desk.shows(name));
        CHECK_FALSE(desk.state->document.has_unsaved());
    }
    home.scratch.write("My Wasp.png", platform::encode_png({32, 16, gfx::white}));
    desk.drop(home.scratch.path() / "My Wasp.png");
    desk.click("Make a monster of it");
    const editor::FileId wasp{Kind::monster, "my_wasp"};
    CHECK(desk.toml(wasp, {"sprite"}) == "\"my_wasp\"");

    desk.key("Ctrl+I");
    desk.answer('"' + to_utf8(desk.state->environment.game / "sounds/beam.wav") + '"');
    desk.click("Play it when my_wasp dies");
    CHECK(desk.toml(wasp, {"death_sound"}) == "\"beam_2\"");
    CHECK_FALSE(desk.has_errors());
}

TEST_CASE("the field fills a picture that is taken from the preview", "[workshop]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml",
                       "seconds = 3\nbackground = { colour = \"#C00000\", stars = 0 }\n");
    FormDesk desk{home};
    desk.click("Share");
    desk.click("Take it from the preview");
    desk.key("Ctrl+S");
    const gfx::Bitmap picture =
        platform::decode_image(read_file(Desk::mod_of(home) / "sprites/snapshot.png"));
    REQUIRE(picture.width * 9 == picture.height * 16);
    for (const int x : {2, picture.width - 3}) CHECK(picture.at(x, 20) == picture.at(picture.width / 2, 20));
}

TEST_CASE("a mod is packed with its manifest, its picture and the author's clear", "[workshop]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml", "seconds = 3\n");
    FormDesk desk{home};
    desk.click(desk.at(40, 300));
    desk.key("Shift+F5");
    desk.rig.wait(9);
    desk.click("Share");
    desk.enter(desk.field_of("Title"), "The \"Cave\"");
    desk.click("Take it from the preview");
    desk.click("Save and pack");
    desk.await("with a score to beat");
    CHECK_FALSE(desk.shows("has been edited since"));

    load::Diagnostics faults;
    const std::filesystem::path zip = home.scratch.path() / "cave.zip";
    const load::Cover cover = load::read_cover(zip, faults);
    CHECK(cover.manifest.title == "The \"Cave\"");
    CHECK(cover.picture);
    CHECK(load::read_clears(zip, faults).size() == 1);
    CHECK(faults.text().empty());

    desk.state->document.set(desk.state->stage_file(), {"seconds"}, 4);
    desk.settle();
    CHECK(desk.shows("has been edited since"));
    desk.await("is stored in the mod");
    desk.click("Save and pack");
    desk.await("Nothing was packed");
    desk.click("Pack without this clear");
    desk.await("with no clear");
}

}  // namespace starwake::test
