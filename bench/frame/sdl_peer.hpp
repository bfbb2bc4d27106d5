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
    SdlPeer(const char* driver, view::PixelSize size, int left, const platform::ArtStore& art);

    void present(const view::DrawList& list);
    view::Bitmap picture(const view::DrawList& list);

private:
    void draw(const view::DrawList& list);
    void fill(const view::Stamp& stamp, std::span<const view::Point> centres);
    void copy(const view::Stamp& stamp, std::span<const view::Point> centres);
    view::Bitmap pixels_of(const view::Stamp& stamp) const;

    struct Texture {
        platform::OwnedTexture texture;
        view::Size size;
        bool opaque = false;
    };
    const Texture& texture_of(const view::Stamp& stamp);

    const platform::ArtStore* art_;
    platform::Owned<SDL_Window, SDL_DestroyWindow> window_;
    platform::Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
    std::map<std::tuple<view::Shape, view::ImageId, int, float, float, std::uint64_t>, Texture> textures_;
};

}  // namespace starwake::bench
