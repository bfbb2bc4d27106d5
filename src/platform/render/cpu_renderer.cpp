#include "composite.hpp"
#include "renderer.hpp"
#include "window/rotation.hpp"

#include <utility>

namespace starwake::platform {
namespace {

FrameBuffer frame_in(std::vector<Pixel>& pixels, gfx::PixelSize size) {
    pixels.resize(static_cast<std::size_t>(size.width) * size.height);
    return {pixels.data(), size.width, size.height, size.width};
}

/// Composites onto a screen in memory, which a subclass shows.
class CpuRenderer : public Renderer {
public:
    std::string name() const final { return "cpu"; }

    void draw(const gfx::DrawList& list, const ArtStore& art, Rotation rotation) final {
        const FrameBuffer screen = screen_frame();
        if (rotation == Rotation::none) return composite(list, art, screen);
        const FrameBuffer picture = frame_in(upright_, ScreenTransform{rotation, screen_size()}.picture());
        composite(list, art, picture);
        copy_turned(picture, rotation, screen);
    }

    gfx::Bitmap read(Rotation rotation) final { return upright_bitmap(screen_frame(), rotation); }

private:
    virtual FrameBuffer screen_frame() = 0;

    std::vector<Pixel> upright_;
};

/// Uses the window's own surface, which needs no graphics driver but cannot wait for the display.
class SurfaceRenderer final : public CpuRenderer {
public:
    explicit SurfaceRenderer(SDL_Window& window) : window_(&window) {
        // Left to itself, SDL shows a surface through OpenGL, even where that is run on the CPU.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
        surface();
    }

    gfx::PixelSize screen_size() override { return {surface().w, surface().h}; }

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

    FrameBuffer screen_frame() override {
        SDL_Surface& target = surface();
        if (!is_native(target)) return frame_in(unconverted_, {target.w, target.h});
        return {static_cast<Pixel*>(target.pixels), target.w, target.h, target.pitch / 4};
    }

    SDL_Window* window_;
    std::vector<Pixel> unconverted_;
};

/// Hands each picture to one of SDL's renderers, which has every pixel of a dense display.
class TextureRenderer final : public CpuRenderer {
public:
    explicit TextureRenderer(SDL_Window& window)
        : renderer_(checked(SDL_CreateRenderer(&window, -1, 0), "the window cannot be drawn on")) {}

    gfx::PixelSize screen_size() override { return output_size(*renderer_); }

    void show() override {
        const FrameBuffer screen = screen_frame();
        const gfx::PixelSize size{screen.width, screen.height};
        if (std::exchange(texture_size_, size) != size || !texture_) {
            texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STREAMING, size.width, size.height));
        }
        SDL_UpdateTexture(texture_.get(), nullptr, screen.pixels, screen.stride * 4);
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
        SDL_RenderPresent(renderer_.get());
    }

    void set_vsync(bool vsync) override { SDL_RenderSetVSync(renderer_.get(), vsync ? 1 : 0); }
    void reset() override { texture_.reset(); }

private:
    FrameBuffer screen_frame() override { return frame_in(pixels_, screen_size()); }

    OwnedRenderer renderer_;
    OwnedTexture texture_;
    gfx::PixelSize texture_size_;
    std::vector<Pixel> pixels_;
};

}  // namespace

std::unique_ptr<Renderer> make_cpu_renderer(SDL_Window& window) {
    // SDL 2.26 sizes a surface in the desktop's units, and only these drivers' units are always pixels.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "dummy" || driver == "offscreen")
        return std::make_unique<SurfaceRenderer>(window);
    return std::make_unique<TextureRenderer>(window);
}

}  // namespace starwake::platform
