// What the options do to the picture and to the real window.

#include <starwake/app/window_desktop.hpp>

#include "rig.hpp"

using namespace starwake;

TEST_CASE("the access options that are seen reach the picture at once") {
    const test::Home home;
    test::Rig rig{home};
    rig.play("calm");
    rig.wait(8);
    const auto stamps_with = [&](auto change) {
        rig.context.settings = {};
        change(rig.context.settings);
        // No time passes, so nothing else can change.
        rig.desktop.rate = 1'000'000;
        rig.frames(1);
        return rig.desktop.picture.commands.size();
    };
    const std::size_t plain = stamps_with([](ui::Settings&) {});
    CHECK(stamps_with([](ui::Settings& settings) { settings.background = 50; }) > plain);
    CHECK(stamps_with([](ui::Settings& settings) { settings.high_contrast = true; }) > plain);
    CHECK(stamps_with([](ui::Settings& settings) { settings.show_core = true; }) > plain);
    CHECK(stamps_with([](ui::Settings&) {}) == plain);
}

TEST_CASE("the window follows the settings' size and rotation at once") {
    const test::ScopedVariable video{"SDL_VIDEODRIVER", "dummy"};
    const test::Home home;
    test::Rig rig{home};
    app::WindowDesktop desktop{rig.content_service, rig.context.settings, {}};
    // The dummy display is 1024 by 768.
    CHECK(desktop.picture_size() == gfx::PixelSize{972, 607});
    rig.context.settings.window_width = 640;
    rig.context.settings.window_height = 360;
    rig.context.settings.rotation = 1;
    desktop.serve(rig.context, {}, true);
    desktop.poll({});
    CHECK(desktop.picture_size() == gfx::PixelSize{360, 640});
}

TEST_CASE("only a run that is moving keeps the screensaver away, and its sounds are named from its start") {
    const test::Home home;
    test::Rig rig{home};
    rig.frames(2);
    CHECK_FALSE(rig.context.run_moving);
    const play::Run& run = rig.play("calm");
    rig.frames(2);
    CHECK(rig.context.run_moving);
    for (const BulletDef& bullet : run.timeline.content().bullets.all)
        CHECK(std::ranges::count(rig.context.run_sounds, bullet.sound) == (bullet.sound.empty() ? 0 : 1));
    rig.act(input::MenuAction::pause);
    CHECK_FALSE(rig.context.run_moving);
}
