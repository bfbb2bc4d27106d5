#include "display.hpp"

#include "os/system_calls.hpp"

namespace starwake::platform {
namespace {

Uint32 video_with_hints() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // By default every window turns off the desktop's compositor, fullscreen or not.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // SDL3, under a newer SDL2, would name the keys of a Russian layout in Latin letters.
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers");
    return SDL_INIT_VIDEO;
}

/// With no display, SDL falls back on a driver that shows nothing.
bool is_unasked_invisible_driver() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") && !SDL_GetHint(SDL_HINT_VIDEODRIVER);
}

/// Returns the display that would show the most of the window, if any would show some.
std::optional<int> display_showing(SDL_Rect window) {
    std::optional<int> best;
    int most = 0;
    for (int display = 0; display < SDL_GetNumVideoDisplays(); ++display) {
        SDL_Rect bounds{}, shown{};
        SDL_GetDisplayBounds(display, &bounds);
        if (!SDL_IntersectRect(&window, &bounds, &shown) || shown.w * shown.h <= most) continue;
        best = display;
        most = shown.w * shown.h;
    }
    return best;
}

}  // namespace

Display::Display(std::string title, const WindowOptions& options)
    : video_(video_with_hints()), title_(std::move(title)), options_(options) {
    if (!video_.running()) fail_with_sdl_error("there is no display to open a window on");
    if (is_unasked_invisible_driver()) throw Failure{"there is no display to open a window on"};
    open();
}

SDL_Rect Display::area() const {
    SDL_Rect area{};
    SDL_GetWindowPosition(window(), &area.x, &area.y);
    SDL_GetWindowSize(window(), &area.w, &area.h);
    return area;
}

/// With no position, or one on a display that has gone, the window goes in the middle of `display`.
SDL_Rect Display::wanted_area(int display) const {
    std::optional<SDL_Point> position;
    if (options_.position) {
        const auto [x, y] = *options_.position;
        const auto home = display_showing({x, y, std::max(options_.size.width, smallest_window.width),
                                           std::max(options_.size.height, smallest_window.height)});
        if (home) position = {x, y};
        display = home.value_or(display);
    }
    SDL_Rect usable{};
    if (SDL_GetDisplayUsableBounds(display, &usable) != 0) fail_with_sdl_error("the display has no size");
    return window_area(options_.size, position, usable, frame_);
}

void Display::place_window(int display) {
    // X11 tells of the frame only by an event, once the window is shown.
    SDL_PumpEvents();
    WindowFrame frame;
    SDL_GetWindowBordersSize(window(), &frame.top, &frame.left, &frame.bottom, &frame.right);
    if (frame.top > 0) frame_ = frame;
    const SDL_Rect wanted = wanted_area(display), now = area();
    if (wanted.w != now.w || wanted.h != now.h) SDL_SetWindowSize(window(), wanted.w, wanted.h);
    if (!SDL_RectEquals(&wanted, &now)) SDL_SetWindowPosition(window(), wanted.x, wanted.y);
    known_area_ = wanted;
}

void Display::open_window(Uint32 flags) {
    renderer_.reset();
    window_.reset();
    const SDL_Rect wanted = wanted_area(0);
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options_.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    window_.reset(checked(SDL_CreateWindow(title_.c_str(), wanted.x, wanted.y, wanted.w, wanted.h, flags),
                          "the window cannot be opened"));
}

void Display::open() {
    const bool forced = options_.renderer == RendererChoice::gpu;
    renderer_.reset();
    if (forced || (options_.renderer == RendererChoice::automatic && system::may_have_gpu())) {
        // The window starts hidden, because SDL remakes the window to suit the driver, and the driver may yet
        // be turned down.
        open_window(SDL_WINDOW_HIDDEN);
        renderer_ = make_gpu_renderer(*window_, forced);
        if (renderer_) SDL_ShowWindow(window());
    }
    if (!renderer_) {
        open_window(0);
        renderer_ = make_cpu_renderer(*window_);
    }
    renderer_->set_vsync(options_.vsync);
    SDL_SetWindowMinimumSize(window(), smallest_window.width, smallest_window.height);
    if (!options_.fullscreen) place_window(0);
    show_icon();
    // Text input starts switched on, and an input method would then swallow keys.
    SDL_StopTextInput();
}

void Display::apply(const WindowOptions& options) {
    const WindowOptions old = std::exchange(options_, options);
    if (options_.renderer != old.renderer) return open();
    if (options_.vsync != old.vsync) renderer_->set_vsync(options_.vsync);
    if (options_.fullscreen != old.fullscreen) {
        SDL_SetWindowFullscreen(window(), options_.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (!options_.fullscreen && (options_.size != old.size || old.fullscreen)) {
        if (options_.size != old.size) SDL_RestoreWindow(window());
        if ((SDL_GetWindowFlags(window()) & SDL_WINDOW_MAXIMIZED) == 0)
            place_window(std::max(0, SDL_GetWindowDisplayIndex(window())));
    }
}

void Display::on_moved_or_resized() {
    constexpr Uint32 out_of_place = SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED | SDL_WINDOW_FULLSCREEN;
    if (options_.fullscreen || (SDL_GetWindowFlags(window()) & out_of_place) != 0) return;
    const SDL_Rect now = area();
    const SDL_Rect before = std::exchange(known_area_, now);
    if (SDL_RectEquals(&now, &before)) return;
    options_.position = {now.x, now.y};
    if (now.w != before.w || now.h != before.h) options_.size = {now.w, now.h};
}

void Display::set_title(std::string title) {
    title_ = std::move(title);
    SDL_SetWindowTitle(window(), title_.c_str());
}

void Display::set_icon(gfx::Bitmap icon) {
    icon_ = std::move(icon);
    show_icon();
}

void Display::show_icon() {
    if (icon_.pixels.empty()) return;
    const OwnedSurface surface{SDL_CreateRGBSurfaceWithFormatFrom(
        icon_.pixels.data(), icon_.width, icon_.height, 32, icon_.width * 4, SDL_PIXELFORMAT_RGBA32)};
    SDL_SetWindowIcon(window(), surface.get());
}

gfx::Point Display::to_picture(gfx::Point in_window) const {
    gfx::PixelSize units;
    SDL_GetWindowSize(window(), &units.width, &units.height);
    return transform().from_window(in_window, units);
}

}  // namespace starwake::platform
