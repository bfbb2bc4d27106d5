#include "pages.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

#include <starwake/language/translations.hpp>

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
    return {
        .label = tr("Window size"),
        .help = tr("You can also drag the window's edge. A wide window has side panels."),
        .value = now == gfx::PixelSize{} ? tr("Automatic") : fmt::format("{} × {}", now.width, now.height),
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
    return simple_page(
        context, {tr("Display and sound")}, [&settings = context.settings, size = -1]() mutable {
            return MenuItems{
                slider_item(tr("Music"), "", settings.music),
                slider_item(tr("Effects"), "", settings.effects),
                toggle_item(tr("Fullscreen"), tr("F11 and Alt+Enter do the same, at any time."),
                            settings.fullscreen),
                window_size_item(settings, size),
                toggle_item(tr("Vsync"), tr("Stops tearing, except on X11 when the processor draws."),
                            settings.vsync),
                index_item(tr("Rotation"), tr("For a monitor that stands on its side."),
                           {tr_as("no rotation", "None"), tr("90° right"), tr("Upside down"), tr("90° left")},
                           settings.rotation),
                index_item(tr("Renderer"), tr("Automatic takes the graphics card if there is one."),
                           {tr("Automatic"), tr("Processor"), tr("Graphics card")}, settings.renderer)};
        });
}

ScreenPtr controls_page(UiContext& context) {
    return simple_page(context, {tr("Controls")}, [&context] {
        Settings& settings = context.settings;
        MenuItem rumble = slider_item(tr("Rumble"), tr("How hard a pad shakes."), settings.rumble);
        rumble.adjust = [&context, adjust = rumble.adjust](int step) {
            adjust(step);
            context.rumbles.push_back({0, 1, 150});
        };
        return MenuItems{
            link_item(tr("Keys and buttons"), tr("For the keyboard, a second player on it, and pads."),
                      context, bindings_screen),
            toggle_item(tr("Mouse flight"),
                        tr("The ship follows the pointer. Left fires, right bombs, middle focuses."),
                        settings.mouse_flight),
            slider_item(tr("Stick dead zone"), tr("Raise it if the ship drifts by itself."),
                        settings.dead_zone, least_dead_zone, most_dead_zone),
            rumble};
    });
}

ScreenPtr access_page(UiContext& context) {
    return simple_page(context, {tr("Access")}, [&settings = context.settings] {
        return MenuItems{
            slider_item(tr("Game speed"), tr("Below 100%, scores go in the assisted tables."),
                        settings.game_speed, slowest_game_speed),
            toggle_item(tr("Auto-fire"), tr("The ship fires without a button being held."),
                        settings.auto_fire),
            toggle_item(tr("Auto-bomb"),
                        tr("A hit sets off a bomb, if you have one. Scores go in the assisted tables."),
                        settings.auto_bomb),
            toggle_item(tr("Auto-burn"),
                        tr("A full meter burns by itself. Scores go in the assisted tables."),
                        settings.auto_burn),
            toggle_item(tr("Always show the core"), tr("Only the core, at the ship's centre, can be hit."),
                        settings.show_core),
            toggle_item(tr("High contrast"),
                        tr("A black sky, and the strongest colours for whatever matters."),
                        settings.high_contrast),
            slider_item(tr("Background"), tr("The brightness of the stars and scenery."),
                        settings.background),
            slider_item(tr("Screen shake"), tr("For bombs, deaths and bosses."), settings.shake),
            slider_item(tr("Flashes"), tr("The strength of flashes of light."), settings.flashes)};
    });
}

/// The first choice follows the system.
MenuItem language_item(UiContext& context) {
    std::vector<std::string> codes{""}, names{tr("Automatic")};
    for (const LanguageEntry& entry : context.services.content_service.languages()) {
        codes.push_back(entry.code);
        names.push_back(entry.name);
    }
    const std::string& chosen =
        context.given_language.empty() ? context.settings.language : context.given_language;
    const std::optional<std::string> code = language::best_match({&chosen, 1}, codes);
    return choice_item(tr("Language"), translation_notice(), names, index_of(codes, code.value_or("")),
                       [&context, codes](int index) {
                           context.given_language.clear();
                           context.settings.language = codes[index];
                       });
}

ScreenPtr credits_page(UiContext& context) {
    return credits_screen(context, {.credits = context.services.content_service.catalogue().campaign.credits},
                          [] { return pop(); });
}

class OptionsScreen final : public PageScreen {
public:
    explicit OptionsScreen(UiContext& context) : PageScreen(context, {}) {}

    void draw(const Canvas& window) override {
        // The language may change while this page is up.
        layout_.title = tr("Options");
        PageScreen::draw(window);
    }

private:
    MenuItems items() override {
        return {link_item(tr("Display and sound"), tr("Volume, fullscreen, window size and rotation."),
                          context_, display_page),
                link_item(tr("Controls"), tr("Keys, pads and the mouse."), context_, controls_page),
                link_item(tr("Access"), tr("Game speed, assists, contrast, shake and flashes."), context_,
                          access_page),
                language_item(context_), link_item(tr("Credits"), "", context_, credits_page)};
    }
};

}  // namespace

ScreenPtr options_screen(UiContext& context) {
    return std::make_unique<OptionsScreen>(context);
}

}  // namespace starwake::ui
