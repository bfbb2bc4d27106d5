#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using input::Action;
using input::BindingSet;
using input::MenuAction;
using input::Scancode;
using test::Home;
using test::Rig;

TEST_CASE("options are saved soon after they are changed, by mouse in a window of any shape") {
    const Home home;
    Rig rig{home};
    rig.desktop.size =
        GENERATE(gfx::PixelSize{600, 700}, gfx::PixelSize{1920, 1080}, gfx::PixelSize{700, 1500});
    rig.click("Options");
    rig.click("Access");
    rig.click("Auto-fire");
    rig.click("Esc");
    rig.click("Display and sound");
    rig.wait(0.3);
    rig.click(rig.place_of("70%"));  // just beyond the slider's end
    rig.act(MenuAction::left);
    rig.wait(1);
    CHECK(rig.records.settings().auto_fire);
    CHECK(rig.records.settings().music == 95);
}

TEST_CASE("binding a key that is taken swaps the two, and the defaults come back") {
    const Home home;
    Rig rig{home};
    const input::Bindings& bindings = rig.context.settings.bindings;
    rig.click("Options");
    rig.click("Controls");
    rig.click("Keys and buttons");
    rig.click("Fire");
    rig.press(Scancode::f3);
    rig.press(input::PadButton::north);
    rig.press(Scancode::x);
    CHECK(bindings.of(BindingSet::keyboard, Action::fire).front() == Scancode::x);
    CHECK(bindings.of(BindingSet::keyboard, Action::bomb).front() == Scancode::z);
    rig.wait_for("X was Bomb, which is now on Z.");

    const input::Bindings changed = bindings;
    rig.click("Focus");
    rig.press(Scancode::escape);
    rig.click("Focus");
    rig.click("Restore the defaults");  // once the question has timed out
    CHECK(changed.of(BindingSet::keyboard, Action::focus).front() == Scancode::left_shift);
    CHECK(bindings == input::Bindings::defaults());
}

TEST_CASE("prompts show the device in use") {
    const Home home;
    Rig rig{home};
    CHECK(rig.shows("Enter"));
    rig.desktop.next.controls.device = input::Device::pad;
    rig.frames(1);
    CHECK_FALSE(rig.shows("Enter"));
    CHECK(rig.shows("RB"));
}

TEST_CASE("F12 saves a screenshot, and never over another") {
    const Home home;
    Rig rig{home};
    rig.press(Scancode::f12);
    rig.press(Scancode::f12);
    CHECK(std::distance(std::filesystem::directory_iterator{home.saves / "screenshots"}, {}) == 2);
}

TEST_CASE("with no folder to write to, the game plays and says that it cannot save") {
    const Home home;
    home.scratch.write("saves", "a file where the folder should be");
    Rig rig{home};
    CHECK(rig.shows("cannot save"));
    rig.play("trap");
    rig.hold(Action::fire);
    rig.context.toasts.clear();
    rig.wait(2);
    rig.records.flush();
    rig.wait(0.5);
    CHECK(rig.context.toasts.size() == 1);
    CHECK(rig.shows("cannot save"));
    rig.wait_for("Collision: Ram");
    CHECK(rig.records.scores().all().size() == 1);
}

TEST_CASE("a mod's warnings show in the window") {
    const Home home;
    home.scratch.write("saves/mods/cave/stages/cave.toml.txt", "");
    home.scratch.write("saves/mods/cave/stages/pit.toml", "");
    Rig rig{home};
    rig.click("Mods");
    rig.act(input::MenuAction::confirm);
    rig.wait_for("cave.toml.txt");
    rig.context.toasts.clear();
    rig.click("Warnings");
    rig.click("cave.toml.txt:1");
    rig.wait_for("off its name");
}
