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
    CHECK(desktop.picture_size() == gfx::PixelSize{600, 700});
    rig.context.settings.window_width = 640;
    rig.context.settings.window_height = 360;
    rig.context.settings.rotation = 1;
    desktop.serve(rig.context, {}, true);
    desktop.poll({});
    CHECK(desktop.picture_size() == gfx::PixelSize{360, 640});
}
