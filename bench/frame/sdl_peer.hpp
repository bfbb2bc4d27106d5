#pragma once

#include <starwake/platform/art_store.hpp>

#include "sdl.hpp"

#include <map>
#include <tuple>

namespace starwake::bench {

/// Draws a list with one of SDL's own renderers, as its manual teaches: textures made once and kept,
/// RenderCopy where it will do, and no blending for what is opaque. It scales without filtering, which is its
/// fastest way.
class SdlPeer {
public:
    SdlPeer(const char* driver, gfx::PixelSize size, int left, const platform::ArtStore& art);

    void present(const gfx::DrawList& list);
    gfx::Bitmap picture(const gfx::DrawList& list);

private:
    void draw(const gfx::DrawList& list);
    void fill(const gfx::DrawCommand& command, std::span<const gfx::Point> centres);
    void copy(const gfx::DrawCommand& command, std::span<const gfx::Point> centres);
    gfx::Bitmap pixels_of(const gfx::DrawCommand& command) const;

    struct Texture {
        platform::OwnedTexture texture;
        gfx::Size size;
        bool opaque = false;
    };
    const Texture& texture_of(const gfx::DrawCommand& command);

    const platform::ArtStore* art_;
    platform::Owned<SDL_Window, SDL_DestroyWindow> window_;
    platform::Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::map<std::tuple<gfx::Shape, gfx::ImageId, int, float, float, std::uint64_t>, Texture> textures_;
};

}  // namespace starwake::bench
