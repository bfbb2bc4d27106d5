#pragma once

#include <starwake/gfx/geometry.hpp>

#include "image/premultiplied_image.hpp"
#include "sdl.hpp"

#include <functional>
#include <optional>
#include <unordered_map>

namespace starwake::platform {

/// An AtlasRegion is where an image is on the GPU.
struct AtlasRegion {
    SDL_Texture* texture = nullptr;
    gfx::Rect area;    ///< This is in texture coordinates, from 0 to 1.
    float fringe = 0;  ///< `area` includes this many clear pixels on each axis, half on either side.
};

/// Keeps images on the GPU: sprites and glyphs together in one texture, so that they draw as one batch, and
/// large or hard-edged images each in their own. All of them blend as premultiplied colour.
class Atlas {
public:
    /// `before_reuse` is called before regions that were handed out are overwritten.
    Atlas(SDL_Renderer& renderer, std::function<void()> before_reuse);

    /// Uploads the image if need be; with `silhouette`, white with its alpha. It has no texture if the GPU
    /// refuses it.
    AtlasRegion region_of(const PremultipliedImage& image, bool silhouette = false);
    /// Returns a white point, for plain shapes.
    AtlasRegion solid();
    /// Returns the falloff of Shape::glow.
    AtlasRegion glow() { return region_of(glow_); }

    /// Frees textures that have gone unused, and sizes the shared one for the screen.
    void begin_frame(gfx::PixelSize screen);
    void forget_everything();

private:
    struct UploadedImage {
        AtlasRegion region;
        OwnedTexture own;
        std::uint64_t last_used = 0;
    };

    /// An image over the GPU's limit is shrunk, and so is drawn at its full size with less detail.
    UploadedImage upload_to_fit(const PremultipliedImage& image, bool silhouette);
    UploadedImage upload(const PremultipliedImage& image, bool silhouette);
    OwnedTexture make_texture(int width, int height) const;
    SDL_Point allocate(int width, int height);

    struct Shelf {
        int top, height, used;
    };

    SDL_Renderer* renderer_;
    std::function<void()> before_reuse_;
    PremultipliedImage solid_, glow_;
    std::unordered_map<std::uint64_t, UploadedImage> entries_;
    OwnedTexture shared_;
    std::vector<Shelf> shelves_;
    int side_ = 0;
    int largest_side_;
    std::uint64_t frame_ = 0;
};

SDL_BlendMode premultiplied_blending();

}  // namespace starwake::platform
