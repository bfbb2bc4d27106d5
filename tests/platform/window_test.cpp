#include <starwake/platform/compositor.hpp>
#include <starwake/platform/window.hpp>

#include "fixtures.hpp"
#include "os/system_calls.hpp"
#include "render/renderer.hpp"
#include "sdl.hpp"
#include "window/rotation.hpp"

#include <csignal>

namespace starwake::platform {
namespace {

struct Desktop : test::Studio {
    test::PrivateDisplay display;

    /// Returns the window that is open: SDL numbers them upward, and does not list them.
    static SDL_Window* native_window() {
        for (Uint32 id = 1; id < 1000; ++id) {
            if (SDL_Window* window = SDL_GetWindowFromID(id)) return window;
        }
        return nullptr;
    }

    /// The SDL2 that is a layer over SDL3 numbers its patches from 50.
    static bool runs_over_sdl3() {
        SDL_version version;
        SDL_GetVersion(&version);
        return version.patch >= 50;
    }

    static void push(SDL_Event event) { REQUIRE(SDL_PushEvent(&event) == 1); }
    static void push_window_event(SDL_WindowEventID what) {
        push({.window = {.type = SDL_WINDOWEVENT,
                         .windowID = SDL_GetWindowID(native_window()),
                         .event = static_cast<Uint8>(what)}});
    }
    static void push_key(SDL_Scancode key, Uint16 modifiers = 0) {
        push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key, .mod = modifiers}}});
    }

    /// The renderers filter with different precision, so they may differ a little on smooth edges.
    void check_shows_sampler(Window& window) {
        draw_sampler(window.picture_size());
        window.present(list, art);
        const test::Difference gap = test::difference(window.capture(list, art), render_offscreen(list, art));
        CHECK(gap.mean < 0.5);
        CHECK(gap.largest <= (window.renderer_name() == "cpu" ? 0 : 24));
    }
};

RendererChoice each_renderer() {
    return GENERATE(RendererChoice::cpu, RendererChoice::gpu);
}

}  // namespace

TEST_CASE_METHOD(Desktop, "both renderers show the same picture, at every rotation") {
    const RendererChoice choice = each_renderer();
    Window window{"test", {.size = {420, 330}, .renderer = choice}};
    REQUIRE(window.renderer_name().starts_with(choice == RendererChoice::cpu ? "cpu" : "gpu"));
    for (const Rotation rotation : {Rotation::none, Rotation::right, Rotation::half, Rotation::left}) {
        window.apply({.size = {420, 330}, .rotation = rotation, .renderer = choice});
        const bool sideways = rotation == Rotation::right || rotation == Rotation::left;
        CHECK(window.picture_size() == (sideways ? gfx::PixelSize{330, 420} : gfx::PixelSize{420, 330}));
        check_shows_sampler(window);
    }
}

TEST_CASE_METHOD(Desktop, "both renderers fill triangles alike, with no seam and no overlap", "[triangles]") {
    Window window{"test", {.size = {300, 300}, .renderer = each_renderer()}};
    const gfx::Canvas canvas = start(window.picture_size());
    canvas.rect(canvas.bounds(), gfx::black);
    const gfx::Colour grey = gfx::faded(gfx::white, 0.5f);
    const std::array<gfx::Point, 5> rim{{{10, 10}, {140.5f, 10}, {140.5f, 140}, {61.25f, 150}, {10, 140}}};
    std::vector<gfx::Corner> corners{
        {{160, 20}, {255, 0, 0}}, {{320, 150}, {0, 255, 0}}, {{40, 290}, {0, 0, 255, 0}}};
    canvas.clipped({0, 160, 300, 140}).triangles(corners);
    corners.clear();
    for (std::size_t i = 0; i < rim.size(); ++i)
        corners.insert(corners.end(),
                       {{{70.5f, 70.5f}, grey}, {rim[i], grey}, {rim[(i + 1) % rim.size()], grey}});
    canvas.triangles(corners);

    const gfx::Bitmap shown = window.capture(list, art);
    CHECK(test::difference(shown, render_offscreen(list, art)).mean < 0.3);
    int uneven = 0;
    for (int y = 10; y < 140; ++y) {
        for (int x = 10; x < 140; ++x) uneven += std::abs(shown.at(x, y).r - 128) > 1 ? 1 : 0;
    }
    CHECK(uneven == 0);
    CHECK(shown.at(9, 70) == gfx::black);
    CHECK(shown.at(200, 100) == gfx::black);
    CHECK(shown.at(260, 165).g > 150);
}

TEST_CASE_METHOD(Desktop, "a picture turned right has its top left corner at the top right of the screen") {
    Window window{"test", {.size = {400, 300}, .rotation = Rotation::right, .renderer = RendererChoice::cpu}};
    start(window.picture_size()).rect({0, 0, 1, 1}, gfx::white);
    window.present(list, art);
    CHECK((static_cast<Pixel*>(SDL_GetWindowSurface(native_window())->pixels)[399] & 0xFFFFFF) == 0xFFFFFF);
}

TEST_CASE_METHOD(Desktop, "resizing, both resets and a change of renderer keep the picture") {
    WindowOptions options{.size = {300, 300}, .renderer = each_renderer()};
    Window window{"test", options};
    check_shows_sampler(window);
    for (const Uint32 reset : {SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET}) {
        window.poll();
        push({.type = reset});
        CHECK(window.poll().redraw);
        check_shows_sampler(window);
    }
    options.size = {510, 340};
    window.apply(options);
    window.poll();
    CHECK(window.picture_size() == options.size);
    check_shows_sampler(window);

    options.renderer = options.renderer == RendererChoice::cpu ? RendererChoice::gpu : RendererChoice::cpu;
    window.apply(options);
    CHECK_FALSE(window.poll().quit);
    check_shows_sampler(window);
}

TEST_CASE_METHOD(Desktop, "an image over the GPU's limit is still drawn") {
    Window window{"test", {.size = {300, 300}, .renderer = RendererChoice::gpu}};
    gfx::Bitmap strip{40'000, 20, gfx::rgb(0xFF0000)};
    for (int y = 0; y < strip.height; ++y) std::fill_n(&strip.at(0, y), 100, gfx::rgb(0x00FF00));
    const gfx::OwnedImage image{art, strip};
    start(window.picture_size()).blit(image.image(), {0, 0});
    const gfx::Bitmap picture = window.capture(list, art);
    CHECK(picture.at(90, 10) == gfx::rgb(0x00FF00));
    CHECK(picture.at(110, 10) == gfx::rgb(0xFF0000));
}

TEST_CASE_METHOD(Desktop, "more sprites than the atlas holds still draw rightly") {
    Window window{"test", {.size = {300, 300}, .renderer = RendererChoice::gpu}};
    const gfx::Canvas canvas = start(window.picture_size());
    for (float step = 0; step < 30; ++step) {
        canvas.clipped({step * 10, 0, 10, 300})
            .sprite(step == 0 ? "block" : "gem", {150, 150}, {480 + step, 500});
    }
    CHECK(test::difference(window.capture(list, art), render_offscreen(list, art)).largest <= 2);
}

TEST_CASE_METHOD(Desktop, "with no graphics card, the automatic choice is the CPU and OpenGL is not loaded") {
    if (system::may_have_gpu()) {
        WARN("skipped: this machine has a graphics card");
        return;
    }
    Window window{"test", {}};
    check_shows_sampler(window);
    CHECK(window.renderer_name() == "cpu");
    CHECK(SDL_GL_GetProcAddress("glGetString") == nullptr);
}

TEST_CASE_METHOD(Desktop, "OpenGL that runs on the processor is not taken for a graphics card") {
    const test::ScopedVariable software{"LIBGL_ALWAYS_SOFTWARE", "1"};
    const Subsystem video{SDL_INIT_VIDEO};
    for (const bool forced : {false, true}) {
        const Owned<SDL_Window, SDL_DestroyWindow> hidden{
            SDL_CreateWindow("test", 0, 0, 300, 300, SDL_WINDOW_HIDDEN)};
        CHECK((make_gpu_renderer(*hidden, forced) != nullptr) == forced);
    }
}

TEST_CASE("with no display, opening a window fails clearly") {
    const test::ScopedVariable no_x{"DISPLAY", nullptr};
    const test::ScopedVariable no_wayland{"WAYLAND_DISPLAY", "none"};
    const test::ScopedVariable no_choice{"SDL_VIDEODRIVER", nullptr};
    CHECK_THROWS_AS(Window("test", {}), Failure);
}

TEST_CASE_METHOD(Desktop, "F11 and Alt+Enter toggle fullscreen, and keep the windowed size") {
    Window window{"test", {.size = {400, 300}, .renderer = RendererChoice::cpu}};
    push_key(SDL_SCANCODE_F11);
    window.poll();
    CHECK(window.options().fullscreen);
    // SDL3 sets the flag only once a window manager has agreed, and this display has none.
    if (!runs_over_sdl3()) CHECK((SDL_GetWindowFlags(native_window()) & SDL_WINDOW_FULLSCREEN) != 0);
    check_shows_sampler(window);
    push_key(SDL_SCANCODE_RETURN, KMOD_LALT);
    CHECK(window.poll().controls.menu.empty());
    CHECK_FALSE(window.options().fullscreen);
    CHECK(window.options().size == gfx::PixelSize{400, 300});
    CHECK(window.picture_size() == gfx::PixelSize{400, 300});
}

TEST_CASE_METHOD(Desktop, "a size saved on a larger monitor is shrunk to fit, in shape") {
    const Window window{"test", {.size = {2160, 2160}, .renderer = RendererChoice::cpu}};
    CHECK(window.picture_size() == gfx::PixelSize{1080, 1080});
}

TEST_CASE_METHOD(Desktop, "the mouse hits what it points at, letterboxed and turned") {
    Window window{"test", {.size = {800, 300}, .renderer = RendererChoice::cpu}};
    const auto click = [&](int x, int y) {
        window.poll();
        push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
        push({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
        const input::Pointer pointer = window.poll().controls.pointer;
        CHECK((pointer.pressed && pointer.released && !pointer.held));
        const gfx::Canvas whole = start(window.picture_size());
        return whole.fitted({600, 600}, whole.bounds()).from_pixels(pointer.position);
    };
    CHECK(click(250, 10) == gfx::Point{1, 21});
    window.apply({.size = {800, 300}, .rotation = Rotation::right, .renderer = RendererChoice::cpu});
    CHECK(click(549, 10) == gfx::Point{21, 1});
}

TEST_CASE_METHOD(Desktop, "on a real dense display, the picture and the pointer are in real pixels") {
    const test::ScopedVariable sockets{"XDG_RUNTIME_DIR", folder.path().c_str()};
    const ChildProcess compositor{{"weston", "--no-config", "--backend=x11-backend.so", "--use-pixman",
                                   "--scale=2", "--width=960", "--height=540", "--socket=dense",
                                   "--log=/dev/null"}};
    REQUIRE(test::eventually([&] { return std::filesystem::exists(folder.path() / "dense"); }));
    const test::ScopedVariable socket{"WAYLAND_DISPLAY", "dense"}, driver{"SDL_VIDEODRIVER", "wayland"};
    WindowOptions options{.size = {400, 300}, .renderer = each_renderer()};
    Window window{"test", options};
    const auto comes_to = [&](gfx::PixelSize size) {
        for (int frame = 0; frame < 300; ++frame) {
            window.poll(std::chrono::milliseconds{20});
            start(window.picture_size());
            window.present(list, art);
            if (window.picture_size() == size) return true;
        }
        return false;
    };
    // Over SDL3, a window's size is itself in real pixels.
    const gfx::PixelSize windowed = runs_over_sdl3() ? options.size : gfx::PixelSize{800, 600};
    REQUIRE(comes_to(windowed));
    check_shows_sampler(window);
    CHECK(window.options().size == gfx::PixelSize{400, 300});

    options.fullscreen = true;
    window.apply(options);
    REQUIRE(comes_to({1920, 1080}));
    // This compositor follows the motions of the pointer and not its position, so it is driven into a corner
    // first.
    const std::vector<std::string> sweep{"xdotool", "mousemove", "1919", "1079", "mousemove", "0",
                                         "0",       "mousemove", "1000", "500",  "sleep",     "0.2"};
    // The pointer is at the middle of the unit that it is in, which is one pixel or two.
    const gfx::Point aim = runs_over_sdl3() ? gfx::Point{1000.5f, 500.5f} : gfx::Point{1001, 501};
    gfx::Point pointer;
    for (int tries = 0; tries < 10 && pointer != aim; ++tries) {
        comes_to({1920, 1080});
        ChildProcess{sweep}.finish();
        pointer = window.poll().controls.pointer.position;
    }
    CHECK(pointer.x == aim.x);
    CHECK(pointer.y == aim.y);
    options.fullscreen = false;
    window.apply(options);
    CHECK(comes_to(windowed));
}

TEST_CASE("on a dense display that is turned, the pointer is turned too") {
    CHECK(ScreenTransform{Rotation::half, {1200, 1400}}.from_window({10, 20}, {600, 700}) ==
          gfx::Point{1179, 1359});
}

TEST_CASE_METHOD(Desktop, "vsync reaches the GPU's renderer at the start and when it is changed") {
    WindowOptions options{
        .size = {300, 300}, .vsync = GENERATE(true, false), .renderer = RendererChoice::gpu};
    Window window{"test", options};
    for (int change = 0; change < 2; ++change) {
        SDL_RendererInfo info{};
        REQUIRE(SDL_GetRendererInfo(SDL_GetRenderer(native_window()), &info) == 0);
        CHECK(((info.flags & SDL_RENDERER_PRESENTVSYNC) != 0) == options.vsync);
        options.vsync = !options.vsync;
        window.apply(options);
    }
}

TEST_CASE_METHOD(Desktop, "losing focus releases every key") {
    Window window{"test", {.renderer = RendererChoice::cpu}};
    window.poll();
    push_key(SDL_SCANCODE_LEFT);
    CHECK(window.poll().controls.holds(input::Scancode::left));
    push_window_event(GENERATE(SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED));
    CHECK(window.poll().focus_lost);
    CHECK(window.take_tick(0) == input::PlayerControls{});
    CHECK_FALSE(window.poll().focus_lost);
}

TEST_CASE_METHOD(Desktop, "text input is off, and dropped files and SIGTERM arrive") {
    Window window{"test", {.renderer = RendererChoice::cpu}};
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    if (runs_over_sdl3()) {
        WARN("skipped: over SDL3, SDL_PushEvent crashes on a made-up drop");
    } else {
        push({.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/모드/my mod")}});
        CHECK(window.poll().dropped == std::vector<std::filesystem::path>{"/모드/my mod"});
    }
    CHECK_FALSE(window.poll().quit);
    std::raise(SIGTERM);
    CHECK(window.poll(std::chrono::hours{1}).quit);
}

TEST_CASE_METHOD(Desktop, "SIGHUP quits, unless it is being ignored as under nohup") {
    const bool ignored = GENERATE(false, true);
    const auto usual = std::signal(SIGHUP, ignored ? SIG_IGN : SIG_DFL);
    {
        Window window{"test", {.renderer = RendererChoice::cpu}};
        CHECK_FALSE(window.poll().quit);
        std::raise(SIGHUP);
        CHECK(window.poll().quit == !ignored);
    }
    std::signal(SIGHUP, usual);
}

TEST_CASE_METHOD(Desktop, "keys are bound by position and labelled by layout") {
    const auto labels_in = [](const char* layout) {
        REQUIRE(ChildProcess{{"setxkbmap", layout}}.finish() == 0);
        Window window{"test", {.renderer = RendererChoice::cpu}};
        push_key(SDL_SCANCODE_Z);
        const input::Controls& controls = window.poll().controls;
        CHECK(controls.players[0].holds(input::Action::fire));
        return controls.label(input::Scancode::z) + controls.label(input::Scancode::w) +
               controls.label(input::Scancode::left_shift);
    };
    CHECK(labels_in("fr") == "WZLeft Shift");
    CHECK(labels_in("de") == "YWLeft Shift");
    CHECK(labels_in("ru") == "ЯЦLeft Shift");
    CHECK(labels_in("us") == "ZWLeft Shift");
}

}  // namespace starwake::platform
