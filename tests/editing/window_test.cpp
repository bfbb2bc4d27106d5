#include <starwake/app/editing.hpp>

#include "desk.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

std::string saved_text(const Home& home, const char* name) {
    return read_file(Desk::mod_of(home) / name);
}

void set_seconds(Desk& desk, int seconds) {
    desk.state->edit("Length",
                     [&] { desk.state->document.set(desk.state->stage_file(), {"seconds"}, seconds); });
    desk.settle();
}

}  // namespace

TEST_CASE("a new mod has schemas and a stage to fly, and nothing to save or undo") {
    const Home home;
    Desk desk{home};
    CHECK(std::filesystem::exists(Desk::mod_of(home) / ".schemas/stages.json"));
    CHECK(saved_text(home, "stages/cave.toml").find("seconds") != std::string::npos);
    CHECK(desk.state->is_current());
    CHECK(desk.state->document.undo_label() == nullptr);
    CHECK_FALSE(desk.shows("Unsaved"));
    CHECK(desk.rig.content_service.files().find(load::Kind::stage, "cave") != nullptr);
    desk.state.reset();
    desk.rig.loop.screens().apply(ui::pop());
    CHECK(desk.rig.content_service.files().find(load::Kind::stage, "cave") == nullptr);
}

TEST_CASE("the editor draws nothing while nothing happens") {
    const Home home;
    Desk desk{home};
    desk.click(desk.at(300, 500));
    desk.rig.wait(1);
    const int presents = desk.rig.desktop.presents;
    desk.rig.wait(3);
    CHECK(desk.rig.desktop.presents == presents);
}

TEST_CASE("keys, text and pasting that come in one frame keep their order") {
    const Home home;
    Desk desk{home};
    desk.rig.context.clipboard.set(" Cave");
    desk.at_once([&] {
        desk.key("Ctrl+N");
        desk.type("Icex");
        desk.key("Backspace");
        desk.key("Ctrl+V");
        desk.key("Space");
        desk.key("Enter");
    });
    CHECK(desk.state->run.stage == "ice_cave");
    CHECK(desk.state->stage()->name == "Ice Cave");
    CHECK_FALSE(desk.state->playing);
    desk.key("Ctrl+Z");
    CHECK(desk.state->run.stage == "cave");
}

TEST_CASE("closing the window asks about unsaved work") {
    const Home home;
    Desk desk{home};
    set_seconds(desk, 77);
    CHECK(desk.shows("Unsaved"));
    desk.close_window();
    desk.key("Escape");
    REQUIRE(desk.rig.open);
    CHECK_FALSE(desk.shows("Save your changes?"));

    const bool saves = GENERATE(true, false);
    desk.key("F5");
    desk.close_window();
    desk.click(saves ? "Save and leave" : "Leave without saving");
    CHECK_FALSE(desk.rig.open);
    CHECK((saved_text(home, "stages/cave.toml").find("77") != std::string::npos) == saves);
}

TEST_CASE("work that was cut short is offered again") {
    const Home home;
    {
        Desk desk{home};
        set_seconds(desk, 77);
        desk.rig.quit();
        CHECK_FALSE(desk.rig.open);
    }
    Desk desk{home};
    const bool keeps = GENERATE(true, false);
    desk.click(keeps ? "Keep the edits" : "Go back to what was saved");
    CHECK(desk.state->stage()->ticks == (keeps ? 77 : 60) * ticks_per_second);
}

TEST_CASE("a change from outside is taken up, or asked about if it meets an edit") {
    const Home home;
    Desk desk{home};
    const auto save_outside = [&](const char* text) {
        home.scratch.write("cave/stages/cave.toml", text);
        desk.rig.wait(6);
        desk.settle();
    };
    save_outside("seconds = 30\n");
    CHECK(desk.state->stage()->ticks == 30 * ticks_per_second);

    save_outside("seconds = 'long'\n");
    CHECK(desk.state->stage()->ticks == 30 * ticks_per_second);
    CHECK(desk.shows("last version that loaded"));
    desk.key("F5");
    CHECK(desk.shows("cannot be flown"));

    set_seconds(desk, 40);
    save_outside("seconds = 150\n");
    const bool mine = GENERATE(true, false);
    desk.click(mine ? "Keep mine" : "Take the one on the disk");
    CHECK(desk.state->stage()->ticks == (mine ? 40 : 150) * ticks_per_second);
}

TEST_CASE("Make on the title screen starts a mod among the player's") {
    const Home home;
    Desk desk{home};
    desk.rig.services.make_editor = [&](ui::UiContext& context) {
        return editor::start_screen(context,
                                    app::editor_environment(desk.rig.content_service, desk.rig.clock));
    };
    desk.key("Ctrl+Q");
    desk.rig.click("Make");
    desk.type("Deep Blue");
    desk.key("Enter");
    CHECK(std::filesystem::exists(home.saves / "mods/deep_blue/stages/deep_blue.toml"));
    CHECK(desk.shows("Fly from here"));
}

TEST_CASE("the editor can be used at any size of window") {
    const Home home;
    Desk desk{home, "stage5"};
    for (const gfx::PixelSize size : {gfx::PixelSize{300, 300}, {300, 1400}, {1400, 300}, {3840, 2160}}) {
        desk.rig.desktop.size = size;
        desk.key("F1");
        CHECK(desk.shows("Keys and gestures"));
        desk.key("Escape");
        CHECK_FALSE(desk.shows("Keys and gestures"));
    }
}

}  // namespace starwake::test
