#include "pages.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

MenuItem index_item(std::string label, std::string help, const std::vector<std::string>& names, int& value) {
    return choice_item(std::move(label), std::move(help), names, value,
                       [&value](int index) { value = index; });
}

/// The window may come out smaller than was asked for, so the index in the list is kept apart from its size.
MenuItem window_size_item(Settings& settings, int& picked) {
    static constexpr std::array<gfx::PixelSize, 8> sizes{
        {{}, {600, 700}, {900, 1050}, {1280, 720}, {1600, 900}, {1920, 1080}, {1200, 1400}, {2560, 1440}}};
    const gfx::PixelSize now{settings.window_width, settings.window_height};
    if (picked < 0) picked = index_of(sizes, now);
    return {.label = "Window size",
            .help = "You can also drag the window's edge. A wide window has side panels.",
            .value = now == gfx::PixelSize{} ? "Automatic" : fmt::format("{} × {}", now.width, now.height),
            .adjust =
                [&settings, &picked](int step) {
                    picked = wrapped(picked + step, sizes.size());
                    settings.window_width = sizes.at(picked).width;
                    settings.window_height = sizes.at(picked).height;
                    settings.window_position.reset();
                },
            .enabled = !settings.fullscreen};
}

ScreenPtr display_page(UiContext& context) {
    return simple_page(context, {"Display and sound"}, [&settings = context.settings, size = -1]() mutable {
        return MenuItems{
            slider_item("Music", "", settings.music),
            slider_item("Effects", "", settings.effects),
            toggle_item("Fullscreen", "F11 and Alt+Enter do the same, at any time.", settings.fullscreen),
            window_size_item(settings, size),
            toggle_item("Vsync", "Stops tearing, except on X11 when the processor draws.", settings.vsync),
            index_item("Rotation", "For a monitor that stands on its side.",
                       {"None", "90° right", "Upside down", "90° left"}, settings.rotation),
            index_item("Renderer", "Automatic takes the graphics card if there is one.",
                       {"Automatic", "Processor", "Graphics card"}, settings.renderer)};
    });
}

ScreenPtr controls_page(UiContext& context) {
    return simple_page(context, {"Controls"}, [&context] {
        Settings& settings = context.settings;
        MenuItem rumble = slider_item("Rumble", "How hard a pad shakes.", settings.rumble);
        rumble.adjust = [&context, adjust = rumble.adjust](int step) {
            adjust(step);
            context.rumbles.push_back({0, 1, 150});
        };
        return MenuItems{link_item("Keys and buttons", "For the keyboard, a second player on it, and pads.",
                                   context, bindings_screen),
                         toggle_item("Mouse flight",
                                     "The ship follows the pointer. Left fires, right bombs, middle focuses.",
                                     settings.mouse_flight),
                         slider_item("Stick dead zone", "Raise it if the ship drifts by itself.",
                                     settings.dead_zone, least_dead_zone, most_dead_zone),
                         rumble};
    });
}

ScreenPtr access_page(UiContext& context) {
    return simple_page(context, {"Access"}, [&settings = context.settings] {
        return MenuItems{
            slider_item("Game speed", "Below 100%, scores go in the assisted tables.", settings.game_speed,
                        slowest_game_speed),
            toggle_item("Auto-fire", "The ship fires without a button being held.", settings.auto_fire),
            toggle_item("Auto-bomb",
                        "A hit sets off a bomb, if you have one. Scores go in the assisted tables.",
                        settings.auto_bomb),
            toggle_item("Auto-burn", "A full meter burns by itself. Scores go in the assisted tables.",
                        settings.auto_burn),
            toggle_item("Always show the core", "Only the core, at the ship's centre, can be hit.",
                        settings.show_core),
            toggle_item("High contrast", "A black sky, and the strongest colours for whatever matters.",
                        settings.high_contrast),
            slider_item("Background", "The brightness of the stars and scenery.", settings.background),
            slider_item("Screen shake", "For bombs, deaths and bosses.", settings.shake),
            slider_item("Flashes", "The strength of flashes of light.", settings.flashes)};
    });
}

ScreenPtr credits_page(UiContext& context) {
    return credits_screen(context, {.credits = context.services.content_service.catalogue().campaign.credits},
                          [] { return pop(); });
}

}  // namespace

ScreenPtr options_screen(UiContext& context) {
    return simple_page(context, {.title = "Options", .width = 360}, [&context] {
        return MenuItems{
            link_item("Display and sound", "Volume, fullscreen, window size and rotation.", context,
                      display_page),
            link_item("Controls", "Keys, pads and the mouse.", context, controls_page),
            link_item("Access", "Game speed, assists, contrast, shake and flashes.", context, access_page),
            link_item("Credits", "", context, credits_page)};
    });
}

}  // namespace starwake::ui
