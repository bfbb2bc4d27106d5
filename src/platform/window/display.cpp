#include "display.hpp"

#include "os/system_calls.hpp"

namespace starwake::platform {
namespace {

constexpr gfx::PixelSize smallest_window{300, 300};

Uint32 video_with_hints() {
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    // By default every window turns off the desktop's compositor, fullscreen or not.
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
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

/// A size that was saved on a larger monitor is shrunk, keeping its shape.
gfx::PixelSize fitted_to_desktop(gfx::PixelSize size, int display) {
    size = {std::max(size.width, smallest_window.width), std::max(size.height, smallest_window.height)};
    SDL_Rect room{};
    if (SDL_GetDisplayUsableBounds(display, &room) != 0) return size;
    const double share = std::min({1.0, 1.0 * room.w / size.width, 1.0 * room.h / size.height});
    return {std::max(1, static_cast<int>(size.width * share)),
            std::max(1, static_cast<int>(size.height * share))};
}

}  // namespace

Display::Display(std::string title, const WindowOptions& options)
    : video_(video_with_hints()), title_(std::move(title)), options_(options) {
    if (!video_.running()) fail_with_sdl_error("there is no display to open a window on");
    if (is_unasked_invisible_driver()) throw Failure{"there is no display to open a window on"};
    open();
}

void Display::open_window(Uint32 flags) {
    renderer_.reset();
    window_.reset();
    const gfx::PixelSize size = fitted_to_desktop(options_.size, 0);
    flags |= SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    if (options_.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
    window_.reset(checked(SDL_CreateWindow(title_.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                           size.width, size.height, flags),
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
        const int display = std::max(0, SDL_GetWindowDisplayIndex(window()));
        const gfx::PixelSize size = fitted_to_desktop(options_.size, display);
        const auto middle = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(display));
        if (options_.size != old.size) SDL_RestoreWindow(window());
        SDL_SetWindowSize(window(), size.width, size.height);
        if (options_.size != old.size) SDL_SetWindowPosition(window(), middle, middle);
    }
}

void Display::on_resized() {
    constexpr Uint32 fills_screen = SDL_WINDOW_MAXIMIZED | SDL_WINDOW_FULLSCREEN;
    if (options_.fullscreen || (SDL_GetWindowFlags(window()) & fills_screen) != 0) return;
    SDL_GetWindowSize(window(), &options_.size.width, &options_.size.height);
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
