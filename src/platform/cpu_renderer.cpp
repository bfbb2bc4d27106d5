#include "composite.hpp"
#include "renderer.hpp"
#include "rotation.hpp"

namespace starwake::platform {
namespace {

Frame frame_in(std::vector<Pixel>& pixels, view::PixelSize size) {
    pixels.resize(static_cast<std::size_t>(size.width) * size.height);
    return {pixels.data(), size.width, size.height, size.width};
}

/// Composites straight into the window's own surface, unless the picture must be turned or converted first.
class CpuRenderer final : public Renderer {
public:
    explicit CpuRenderer(SDL_Window& window) : window_(&window) { surface(); }

    std::string name() const override { return "cpu"; }

    view::PixelSize screen_size() override { return {surface().w, surface().h}; }

    void draw(const view::DrawList& list, const ArtStore& art, Rotation rotation) override {
        const Frame screen = screen_frame();
        if (rotation == Rotation::none) return composite(list, art, screen);
        const Frame picture = frame_in(upright_, Turn{rotation, screen_size()}.picture());
        composite(list, art, picture);
        copy_turned(picture, rotation, screen);
    }

    view::Bitmap read(Rotation rotation) override { return upright_bitmap(screen_frame(), rotation); }

    void show() override {
        SDL_Surface& target = surface();
        if (!is_native(target)) {
            SDL_ConvertPixels(target.w, target.h, SDL_PIXELFORMAT_RGB888, screen_frame().pixels, target.w * 4,
                              target.format->format, target.pixels, target.pitch);
        }
        SDL_UpdateWindowSurface(window_);
    }

    void set_vsync(bool) override {}
    void reset() override {}

private:
    static bool is_native(const SDL_Surface& surface) {
        return surface.format->format == SDL_PIXELFORMAT_RGB888;
    }

    /// SDL makes a new one after each change of size, so it is never kept.
    SDL_Surface& surface() {
        return *checked(SDL_GetWindowSurface(window_), "the window cannot be drawn on");
    }

    Frame screen_frame() {
        SDL_Surface& target = surface();
        if (!is_native(target)) return frame_in(unconverted_, {target.w, target.h});
        return {static_cast<Pixel*>(target.pixels), target.w, target.h, target.pitch / 4};
    }

    SDL_Window* window_;
    std::vector<Pixel> upright_;
    std::vector<Pixel> unconverted_;
};

}  // namespace

std::unique_ptr<Renderer> make_cpu_renderer(SDL_Window& window) {
    // Left to itself, SDL shows a surface through OpenGL, even where that is run on the CPU. These drivers
    // can do without; Wayland's and macOS's cannot.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "windows" || driver == "dummy" || driver == "offscreen") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return std::make_unique<CpuRenderer>(window);
}

}  // namespace starwake::platform
