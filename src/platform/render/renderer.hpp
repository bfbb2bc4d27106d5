#pragma once

#include <starwake/platform/window.hpp>

#include "sdl.hpp"

namespace starwake::platform {

/// Puts draw lists in a window, which must outlive it.
class Renderer {
public:
    virtual ~Renderer() = default;

    virtual std::string name() const = 0;
    /// The size is in real pixels.
    virtual gfx::PixelSize screen_size() = 0;
    virtual void draw(const gfx::DrawList& list, const ArtStore& art, Rotation rotation) = 0;
    /// Returns what was drawn, turned upright again. Call it only between `draw` and `show`.
    virtual gfx::Bitmap read(Rotation rotation) = 0;
    virtual void show() = 0;
    virtual void set_vsync(bool vsync) = 0;
    /// Call it when the graphics device has lost what was uploaded to it.
    virtual void reset() = 0;
};

using OwnedRenderer = Owned<SDL_Renderer, SDL_DestroyRenderer>;

/// The size is in real pixels.
inline gfx::PixelSize output_size(SDL_Renderer& renderer) {
    gfx::PixelSize size;
    SDL_GetRendererOutputSize(&renderer, &size.width, &size.height);
    return size;
}

/// Throws Failure.
std::unique_ptr<Renderer> make_cpu_renderer(SDL_Window& window);

/// Returns null if there is no accelerated driver, or if it only imitates a GPU and `allow_imitation` is
/// false.
std::unique_ptr<Renderer> make_gpu_renderer(SDL_Window& window, bool allow_imitation);

}  // namespace starwake::platform
